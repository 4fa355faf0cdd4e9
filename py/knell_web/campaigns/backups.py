"""Backups, import, the space used, and deleted campaigns."""

from knell_web.campaigns.exporting import download_raw, export_all, export_campaign, how_to_install
from knell_web.campaigns.importing import BACKUP_FIELD, choose_backup
from knell_web.campaigns.managing import confirm_erasing, restore_campaign
from knell_web.device import PREFIX
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.storage.campaigns import Listing
from knell_web.ui.actions import act
from knell_web.ui.fields import file_picker
from knell_web.ui.kit import button, hint, panel, row, sheet, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.summaries import standing

_ROOM = 5 * 2**20


def _persist(app: App) -> None:
    app.device.ask_to_persist()
    app.toast("Asked. Browsers mostly agree once Knell is installed or bookmarked.")


def _line(state: State, listed: Listing) -> Node:
    summary, name = listed.summary, f"stored-{listed.id}"
    title = summary.title if summary else "A save that cannot be read"
    if listed.deleted:
        first = button("Restore", act(restore_campaign, campaign=listed.id), "small", aria_describedby=name)
    else:
        export = act(export_campaign, listed.id) if summary else act(download_raw, listed.id)
        first = button("Export", export, "small", aria_describedby=name)
    return h(
        "li",
        h("div", user_text(title, "b", id=name), summary and h("small", standing(summary, state.now))),
        first,
        button("Erase", opens(confirm_erasing, campaign=listed.id, title=title), "quiet small", aria_describedby=name),
        key=listed.id,
    )


class Backups(Screen):
    title = "Backups"

    def __init__(self, app: App) -> None:
        store = app.device.store
        self.used = sum(len(PREFIX + key) + len(store.get(key) or "") for key in store.names())
        self.campaigns = app.campaigns
        self.campaigns_changed()
        app.device.check_persistence()

    def campaigns_changed(self) -> bool:
        self.listing = self.campaigns.listing()
        return True

    def draw(self, state: State) -> Node:
        used = self.used
        kept, deleted = (
            [_line(state, each) for each in self.listing if each.deleted == gone] for gone in (False, True)
        )
        promise = (
            "This browser has agreed to keep Knell’s storage."
            if state.abilities.persistent
            else "This browser may clear it when the device runs low."
        )
        return sheet(
            "Backups",
            panel(
                "Export and import",
                hint(
                    "One file holds your campaigns and clue tables. "
                    "An import shows what it holds before storing anything."
                ),
                row(
                    button("Export all", act(export_all), "primary", glyph="Download"),
                    state.abilities.can_share and button("Send to an app", act(export_all, share=True), glyph="Share2"),
                    file_picker("Import a file", BACKUP_FIELD, act(choose_backup)),
                ),
                bool(kept) and h("ul.lines", kept),
            ),
            panel(
                "This device",
                h("p", h("b", f"{-(-used // 1024):,} KB"), " used, of about 5 MB.", data_testid="space"),
                h("div.meter", h("i", vars={"share": min(1, used / _ROOM)})),
                hint(promise, state.abilities.in_ios_tab and " Safari erases it after a week without a visit."),
                row(
                    not state.abilities.persistent and button("Ask it to keep my games", act(_persist)),
                    state.abilities.in_ios_tab and button("Add to Home Screen", opens(how_to_install)),
                    button("Download a rescue file", act(download_raw), "quiet"),
                ),
                hint("A rescue file is a copy of all that is stored, with any save that is damaged or set aside."),
            ),
            bool(deleted) and panel("Deleted, and kept for 30 days", h("ul.lines", deleted)),
            lead="Your games are stored in this browser and nowhere else. "
            "A backup also carries them to another device.",
        )
