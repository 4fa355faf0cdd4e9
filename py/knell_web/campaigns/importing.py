"""Reading a backup or a preset from a file. Nothing is stored before the preview is accepted."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from knell.beginning import copy_of
from knell.formats.files import Backup, RawStorage, read_file, repacked
from knell.formats.links import write_fragment
from knell.formats.saves import Save, summary_of
from knell.game.campaign import Campaign
from knell.groundwork.errors import Malformed, TooNew
from knell.groundwork.limits import FILE_BYTES
from knell.state.plan import MINUTE
from knell.state.preset import Preset
from knell.tables.table import ClueTable, Table
from knell_web.device import PREFIX, NotStored
from knell_web.shell.app import App
from knell_web.shell.page import close
from knell_web.shell.routes import HOME
from knell_web.shell.state import State
from knell_web.storage.campaigns import Campaigns, titled
from knell_web.storage.recovery import MemoryStore, best_left
from knell_web.storage.tables import own_tables, write_table
from knell_web.ui.actions import act, sends
from knell_web.ui.counts import ago, counted
from knell_web.ui.fields import Fields
from knell_web.ui.kit import button, hint, row, submit, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader
from knell_web.ui.summaries import standing

BACKUP_FIELD = "backup-file"

_CHOICES = {"both": "Keep both", "replace": "Replace", "skip": "Skip"}
_STANDINGS = {"new": "New on this device.", "same": "Already here, and the same.", "beside": "It is added as a copy."}


class Arrival(NamedTuple):
    """A campaign in a backup. Against this device's it is new, the same, differs, or can only go beside it."""

    campaign: Campaign
    standing: str
    played_here: int = 0


class Contents:
    """What a file would bring, and how many of its saves cannot be read."""

    def __init__(self, arrivals: list[Arrival], tables: list[ClueTable | Table], unread: int) -> None:
        self.arrivals = arrivals
        self.tables = tables
        self.unread = unread


def choose_backup(app: App) -> None:
    app.device.sharing.read_file(BACKUP_FIELD, FILE_BYTES, lambda _, data: app.change(lambda: _preview(app, data)))


def _rescued(raw: RawStorage) -> tuple[Backup, int]:
    """What can be read, and the number of saves that cannot."""
    store = MemoryStore({key.removeprefix(PREFIX): text for key, text in raw.keys.items()})
    campaigns, found = Campaigns(store), []
    listing = [each for each in campaigns.listing() if not each.deleted]
    for listed in listing:
        with suppress(Malformed):
            if best := best_left(campaigns, listed.id):
                found.append(repacked(best[0].campaign))
    if not found and any(each.fault == "newer" for each in listing):
        raise TooNew("The file was made by a newer version of Knell. Update Knell to open it.")
    return Backup(tuple(found), tuple(own_tables(store).values())), len(listing) - len(found)


def _arrival(app: App, campaign: Campaign) -> Arrival:
    if campaign.id not in app.campaigns.ids():
        return Arrival(campaign, "new")
    with suppress(Malformed):
        here = app.campaigns.read(campaign.id).campaign
        if not app.campaigns.is_deleted(campaign.id):
            # Play time can move on with no change to the story.
            same = repacked(here).story == campaign.story and abs(here.timer.played - campaign.timer.played) < MINUTE
            return Arrival(campaign, "same" if same else "differs", here.last_played)
    return Arrival(campaign, "beside")


def _preview(app: App, data: bytes) -> None:
    found = read_file(data)
    if isinstance(found, Preset):
        app.go(write_fragment(found))
        return
    backup, unread = _rescued(found) if isinstance(found, RawStorage) else (found, 0)
    if not (backup.campaigns or backup.tables):
        raise Malformed("The file holds no campaign or clue table that can be read.")
    known = set(own_tables(app.device.store).values())
    arrivals = [_arrival(app, campaign) for campaign in backup.campaigns]
    tables = [table for table in dict.fromkeys(backup.tables) if table not in known]
    app.show(_contents, Contents(arrivals, tables, unread))


def _add(app: App, campaign: Campaign) -> None:
    try:
        app.campaigns.write_afresh(Save(campaign, "", 0))
    except NotStored as failure:
        app.campaigns.erase(campaign.id)
        raise NotStored(f"{failure} The import stopped at “{campaign.story.about.name}”.") from None


def _replace(app: App, campaign: Campaign) -> None:
    """What was here joins the deleted campaigns, so that a replacement can be taken back."""
    old = app.campaigns.read(campaign.id)
    kept = replace(old.campaign, id=app.device.token(10))
    _add(app, kept)
    app.campaigns.delete(kept.id, app.state.now)
    app.campaigns.write(Save(campaign, "", old.revision + 1))


def _accept(app: App, form: Reader, contents: Contents) -> None:
    imported = 0
    app.go(HOME)
    try:
        for place, (campaign, stands, _) in enumerate(contents.arrivals):
            choice = form.chosen(f"campaign-{place}")
            if stands == "same" or choice == "skip":
                continue
            imported += 1
            if choice == "replace":
                app.while_unplayed(campaign.id, partial(_replace, app, campaign))
            elif campaign.id in app.campaigns.ids():
                title = titled(campaign.story.about.name, "imported")
                _add(app, copy_of(campaign, app.device.token(10), app.device.token(32), title))
            else:
                _add(app, campaign)
        for table in contents.tables:
            write_table(app.device.store, app.device.token(10), table)
    finally:
        app.screen.campaigns_changed()
    app.device.ask_to_persist()
    app.toast(f"Imported {counted(imported, 'campaign')} and {counted(len(contents.tables), 'clue table')}.")


def _line(state: State, fields: Fields, place: int, arrival: Arrival) -> Node:
    summary = summary_of(arrival.campaign)
    legend = f"This device has another state of it, played {ago(arrival.played_here, state.now)}"
    return h(
        "li",
        h(
            "div",
            user_text(summary.title, "b"),
            h("small", standing(summary, state.now)),
            hint(_STANDINGS[arrival.standing])
            if arrival.standing in _STANDINGS
            else fields.choice(
                f"campaign-{place}", legend, _CHOICES, "A replaced one is kept among the deleted for 30 days."
            ),
        ),
    )


def _contents(state: State, contents: Contents) -> list[object]:
    arrivals, tables, unread = contents.arrivals, contents.tables, contents.unread
    fields = state.fields("import", {f"campaign-{place}": "both" for place in range(len(arrivals))}, lasting=False)
    lines = [
        [_line(state, fields, place, each) for place, each in enumerate(arrivals)],
        [h("li", h("div", user_text(table.name, "b"), h("small", "A clue table"))) for table in tables],
    ]
    left_out = bool(unread) and hint(f"Left out: {counted(unread, 'save')} that this Knell cannot read.")
    news = tables or any(each.standing != "same" for each in arrivals)
    ways = row(
        submit("Import") if news else hint("Everything in it is already here."),
        button("Cancel", act(close), "quiet"),
    )
    return ["What the file holds", fields.form(sends(_accept, contents), h("ul.lines", lines), left_out, ways)]
