"""Getting campaigns out of this device, and back from a damaged save."""

from contextlib import suppress

from knell.formats.files import Backup, write_backup, write_raw_storage
from knell.formats.saves import summary_of
from knell.game.campaign import Campaign
from knell.groundwork.errors import Malformed
from knell_web.app import App
from knell_web.device import PREFIX
from knell_web.state import Trouble
from knell_web.storage.recovery import best_left, set_aside
from knell_web.storage.tables import own_tables
from knell_web.words.counts import counted, iso_date
from knell_web.words.plain import file_name


def arrive(app: App) -> None:
    app.relist()
    store = app.device.store
    app.state.subject = sum(len(PREFIX + key) + len(store.get(key) or "") for key in store.names())
    app.device.check_persistence()


def persist(app: App) -> None:
    app.device.ask_to_persist()
    app.toast("Asked. Browsers mostly agree once Knell is installed or bookmarked.")


def _save(app: App, title: str, text: str, *, share: bool = False) -> None:
    app.device.sharing.save_file(file_name(title, f"{iso_date(app.state.now)}.json"), text, share=share)
    app.state.notices -= {"backup", "ios"}


def _current(app: App, campaign: str) -> Campaign:
    return app.seat.campaign if app.seat and app.seat.id == campaign else app.campaigns.read(campaign).campaign


def export(app: App, campaign: str, share: bool = False) -> None:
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


def retry(app: App) -> None:
    for save in app.campaigns.to_retry():
        if app.seat and app.seat.playing and app.seat.id == save.campaign.id:
            app.seat.retry()
        else:
            app.campaigns.write_afresh(save)


def download_raw(app: App, campaign: str = "") -> None:
    """Storage as it stands, for one campaign or for all."""
    store = app.device.store
    keys = app.campaigns.raw(campaign) if campaign else {key: store.get(key) or "" for key in store.names()}
    _save(app, "knell rescue", write_raw_storage({PREFIX + key: text for key, text in keys.items() if key != "paint"}))


def damage_report(app: App, campaign: str, fault: Malformed) -> Trouble:
    best = best_left(app.campaigns, campaign)
    if best is None:
        return Trouble("damaged", str(fault))
    save, whole = best
    return Trouble("damaged", str(fault), summary_of(save.campaign), whole)


def recover(app: App, campaign: str) -> None:
    def recovered() -> None:
        if best := best_left(app.campaigns, campaign):
            set_aside(app.campaigns, campaign)
            app.campaigns.write_afresh(best[0])

    app.while_unplayed(campaign, recovered)
