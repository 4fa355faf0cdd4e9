"""Getting campaigns out of this device."""

from contextlib import suppress

from knell.formats.files import Backup, write_backup, write_raw_storage
from knell.game.campaign import Campaign
from knell.groundwork.errors import Malformed
from knell_web.device import PREFIX
from knell_web.shell.app import App
from knell_web.shell.state import State
from knell_web.storage.campaigns import key_of
from knell_web.storage.newer import keys_under
from knell_web.storage.tables import own_tables
from knell_web.ui.actions import act
from knell_web.ui.counts import counted, iso_date
from knell_web.ui.kit import button, hint, row
from knell_web.ui.nodes import h
from knell_web.ui.plain_text import file_name


def _save(app: App, title: str, text: str, *, share: bool = False) -> None:
    def saved() -> None:
        app.change(lambda: app.state.notices.difference_update(("backup", "ios")))

    app.device.sharing.save_file(file_name(title, f"{iso_date(app.state.now)}.json"), text, share=share, saved=saved)


def _current(app: App, campaign: str) -> Campaign:
    return app.seat.campaign if app.seat and app.seat.id == campaign else app.campaigns.read(campaign).campaign


def export_campaign(app: App, campaign: str, share: bool = False) -> None:
    found = _current(app, campaign)
    _save(app, found.story.about.name, write_backup(Backup((found,))), share=share)


def export_all(app: App, share: bool = False) -> None:
    wanted = [each for each in app.campaigns.ids() if not app.campaigns.is_deleted(each)]
    readable = []
    for campaign in wanted:
        with suppress(Malformed):
            readable.append(_current(app, campaign))
    tables = tuple(own_tables(app.device.store).values())
    _save(app, "knell", write_backup(Backup(tuple(readable), tables)), share=share)
    if missed := len(wanted) - len(readable):
        app.toast(f"Left out: {counted(missed, 'save')} that cannot be read. Open each to download it.", "refusal")


def export_unsaved(app: App) -> None:
    unsaved = tuple(_current(app, save.campaign.id) for save in app.campaigns.to_retry())
    _save(app, "knell unsaved", write_backup(Backup(unsaved)))


def retry_saving(app: App) -> None:
    for save in app.campaigns.to_retry():
        if app.seat and app.seat.playing and app.seat.id == save.campaign.id:
            app.seat.retry()
        else:
            app.campaigns.write_afresh(save)


def download_raw(app: App, campaign: str = "") -> None:
    """Storage as it stands, for one campaign or for all."""
    store = app.device.store
    keys = keys_under(store, key_of(campaign) if campaign else "")
    _save(app, "knell rescue", write_raw_storage({PREFIX + key: text for key, text in keys.items()}))


def how_to_install(state: State) -> list[object]:
    steps = (
        "Save a backup. The Home Screen app has storage of its own, and starts empty.",
        "Tap Safari’s Share button, then “Add to Home Screen”.",
        "Open Knell from the Home Screen, go to “Backups and import”, and import the file.",
    )
    return [
        "Add to Home Screen",
        hint("Safari erases a site’s storage after a week without a visit. It leaves Home Screen apps alone."),
        h("ol.steps", [h("li", step) for step in steps]),
        row(button("Save a backup", act(export_all), "primary", glyph="Download")),
    ]
