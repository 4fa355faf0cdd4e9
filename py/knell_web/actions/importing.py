"""Reading a backup or a preset from a file. Nothing is stored before the preview is accepted."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from knell.beginning import copy_of
from knell.campaign import Campaign
from knell.errors import Malformed
from knell.formats.files import Backup, RawStorage, read_file, repacked
from knell.formats.links import write_fragment
from knell.formats.saves import Save
from knell.limits import FILE_BYTES
from knell.preset import Preset
from knell_web.actions.campaigns import titled
from knell_web.app import App
from knell_web.device import PREFIX, NotStored
from knell_web.nodes import Values
from knell_web.routes import HOME
from knell_web.state import Arrival, Draft
from knell_web.storage.campaigns import Campaigns
from knell_web.storage.recovery import MemoryStore, best_left
from knell_web.storage.tables import own_tables, write_table
from knell_web.words.counts import counted


def choose(app: App, field: str) -> None:
    app.device.sharing.read_file(field, FILE_BYTES, lambda _, data: app.change(lambda: _preview(app, data)))


def _rescued(raw: RawStorage) -> Backup:
    store = MemoryStore({key.removeprefix(PREFIX): text for key, text in raw.keys.items()})
    campaigns, found = Campaigns(store), []
    for campaign in campaigns.ids():
        with suppress(Malformed):
            if not campaigns.is_deleted(campaign) and (best := best_left(campaigns, campaign)):
                found.append(repacked(best[0].campaign))
    return Backup(tuple(found), tuple(own_tables(store).values()))


def _arrival(app: App, campaign: Campaign) -> Arrival:
    if campaign.id not in app.campaigns.ids():
        return Arrival(campaign, "new")
    with suppress(Malformed):
        here = app.campaigns.read(campaign.id).campaign
        if not app.campaigns.is_deleted(campaign.id):
            return Arrival(campaign, "same" if repacked(here).story == campaign.story else "differs", here.last_played)
    return Arrival(campaign, "beside")


def _preview(app: App, data: bytes) -> None:
    found = read_file(data)
    if isinstance(found, Preset):
        app.go(write_fragment(found))
        return
    backup = _rescued(found) if isinstance(found, RawStorage) else found
    if not (backup.campaigns or backup.tables):
        raise Malformed("The file holds no campaign or clue table that can be read.")
    known = set(own_tables(app.device.store).values())
    arrivals = [_arrival(app, campaign) for campaign in backup.campaigns]
    draft = Draft({f"campaign-{place}": "both" for place in range(len(arrivals))})
    tables = [table for table in dict.fromkeys(backup.tables) if table not in known]
    app.show("keeping.arrivals", draft, arrivals=arrivals, tables=tables)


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
