"""Storing what a file holds, once its preview is accepted."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from knell.beginning import copy_of
from knell.formats.backups import Work
from knell.formats.stored import AnyTable
from knell.game.campaign import Campaign
from knell.groundwork.errors import Refused
from knell.state.preset import Preset
from knell_web.campaigns.progress import Progress
from knell_web.device import NotStored
from knell_web.setup.adding_adventures import add_adventure
from knell_web.shell.app import App
from knell_web.shell.routes import HOME
from knell_web.storage.arrivals import Arrival, add, add_unread, swap_in
from knell_web.storage.tables import add_tables
from knell_web.ui.counts import counted
from knell_web.ui.reader import Reader


class Contents:
    """What a file would bring that is not here already, and how many of its saves are left out."""

    def __init__(
        self,
        arrivals: list[Arrival],
        tables: list[AnyTable],
        adventures: list[Preset],
        newer: dict[str, Mapping[str, str]],
        left_out: int,
    ) -> None:
        self.arrivals = arrivals
        self.tables = tables
        self.adventures = adventures
        self.newer = newer
        self.left_out = left_out

    @property
    def has_news(self) -> bool:
        return any((self.tables, self.adventures, self.newer, *(each.standing != "same" for each in self.arrivals)))


def store_contents(app: App, form: Reader, contents: Contents) -> None:
    choices = [
        (each.campaign, form.chosen(f"campaign-{place}"))
        for place, each in enumerate(contents.arrivals)
        if each.standing != "same"
    ]
    added = [campaign for campaign, choice in choices if choice == "both"]
    tally: Counter[str] = Counter()

    def store_the_rest() -> None:
        app.go(HOME)
        Progress(app, "Importing", _storing(app, added, contents, tally), lambda _: _report(app, tally)).start()

    def replace_each(waiting: list[Campaign]) -> None:
        """One at a time, each while it is certain that no window is playing it."""
        if not waiting:
            return store_the_rest()

        def answered(granted: bool) -> None:
            if not granted:
                raise Refused(f"“{waiting[0].story.about.name}” is open in another window. Close it there first.")
            try:
                _replace(app, waiting[0], tally)
            finally:
                app.device.locks.release(waiting[0].id)
            replace_each(waiting[1:])

        return app.device.locks.acquire(
            waiting[0].id, lambda granted: app.change(partial(answered, granted)), lambda: None, steal=False
        )

    replace_each([campaign for campaign, choice in choices if choice == "replace"])


def _stopped(name: str, failure: NotStored) -> NotStored:
    return NotStored(f"The import stopped at “{name}”. {failure}")


def _replace(app: App, campaign: Campaign, tally: Counter[str]) -> None:
    try:
        tally["erased"] += not swap_in(app.campaigns, campaign, app.device.token(10), app.state.now)
    except NotStored as failure:
        raise _stopped(campaign.story.about.name, failure) from None
    tally["campaign"] += 1


def _storing(app: App, campaigns: list[Campaign], contents: Contents, tally: Counter[str]) -> Work[None]:
    store, token, name = app.device.store, app.device.token, ""
    try:
        for place, campaign in enumerate(campaigns):
            name = campaign.story.about.name
            if campaign.id in app.campaigns.ids():
                add(app.campaigns, copy_of(campaign, token(10), token(32), app.campaigns.free_title(name, "imported")))
            else:
                add(app.campaigns, campaign)
            tally["campaign"] += 1
            yield (place + 1) / (len(campaigns) + 1)
        for adventure in contents.adventures:
            name = adventure.about.name
            add_adventure(app, adventure)
            tally["adventure"] += 1
        for keys in contents.newer.values():
            add_unread(store, keys)
            tally["newer item"] += 1
        if contents.tables:
            name = contents.tables[0].name
            tally["table"] = len(add_tables(store, contents.tables, lambda: token(10)))
    except NotStored as failure:
        raise _stopped(name, failure) from None
    finally:
        app.screen.campaigns_changed()


def _report(app: App, tally: Counter[str]) -> None:
    erased = tally.pop("erased", 0)
    *others, last = [counted(count, thing) for thing, count in tally.items()] or ["nothing"]
    told = f"Imported {', '.join(others)} and {last}." if others else f"Imported {last}."
    app.device.ask_to_persist()
    app.toast(f"{told} There was no room to keep what was replaced." if erased else told)
