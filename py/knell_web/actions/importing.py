"""Reading a backup or a preset from a file. Nothing is stored before the preview is accepted."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from knell.beginning import copy_of
from knell.formats.files import Backup, RawStorage, read_file, repacked
from knell.formats.links import write_fragment
from knell.formats.saves import Save
from knell.game.campaign import Campaign
from knell.groundwork.errors import Malformed, TooNew
from knell.groundwork.limits import FILE_BYTES
from knell.state.plan import MINUTE
from knell.state.preset import Preset
from knell_web.app import App
from knell_web.device import PREFIX, NotStored
from knell_web.nodes import Values
from knell_web.routes import HOME
from knell_web.state import Arrival, Draft
from knell_web.storage.campaigns import Campaigns, titled
from knell_web.storage.recovery import MemoryStore, best_left
from knell_web.storage.tables import own_tables, write_table
from knell_web.words.counts import counted


def choose(app: App, field: str) -> None:
    app.device.sharing.read_file(field, FILE_BYTES, lambda _, data: app.change(lambda: _preview(app, data)))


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
    draft = Draft({f"campaign-{place}": "both" for place in range(len(arrivals))})
    tables = [table for table in dict.fromkeys(backup.tables) if table not in known]
    app.show("keeping.arrivals", draft, arrivals=arrivals, tables=tables, unread=unread)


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


def accept(app: App, values: Values) -> None:
    assert app.state.dialog
    details, imported = app.state.dialog.details, 0
    app.go(HOME)
    try:
        for place, (campaign, standing, _) in enumerate(details["arrivals"]):
            choice = values.get(f"campaign-{place}")
            if standing == "same" or choice == "skip":
                continue
            imported += 1
            if choice == "replace":
                app.while_unplayed(campaign.id, partial(_replace, app, campaign))
            elif campaign.id in app.campaigns.ids():
                title = titled(campaign.story.about.name, "imported")
                _add(app, copy_of(campaign, app.device.token(10), app.device.token(32), title))
            else:
                _add(app, campaign)
        for table in details["tables"]:
            write_table(app.device.store, app.device.token(10), table)
    finally:
        app.relist()
    app.device.ask_to_persist()
    app.toast(f"Imported {counted(imported, 'campaign')} and {counted(len(details['tables']), 'clue table')}.")
