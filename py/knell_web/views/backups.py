"""Backups, import, the space used, and deleted campaigns."""

from knell_web.nodes import Node, act, h, opens
from knell_web.state import State
from knell_web.storage.campaigns import Listing
from knell_web.views.fields import file_picker
from knell_web.views.kit import button, hint, panel, row, sheet, theirs
from knell_web.words.summaries import standing

_ROOM = 5 * 2**20


def _line(state: State, listed: Listing) -> Node:
    summary, name = listed.summary, f"stored-{listed.id}"
    title = summary.title if summary else "A save that cannot be read"
    if listed.deleted:
        first = button("Restore", act("campaigns.restore", campaign=listed.id), "small", aria_describedby=name)
    else:
        export = act("backups.export" if summary else "backups.download_raw", campaign=listed.id)
        first = button("Export", export, "small", aria_describedby=name)
    return h(
        "li",
        h("div", theirs(title, "b", id=name), summary and h("small", standing(summary, state.now))),
        first,
        button("Erase", opens("keeping.erase", campaign=listed.id, title=title), "quiet small", aria_describedby=name),
        key=listed.id,
    )


def screen(state: State) -> Node:
    used: int = state.subject
    kept, deleted = ([_line(state, each) for each in state.listing if each.deleted == gone] for gone in (False, True))
    promise = (
        "This browser has agreed to keep Knell’s storage."
        if state.persistent
        else "This browser may clear it when the device runs low."
    )
    return sheet(
        "Backups",
        panel(
            "Export and import",
            hint(
                "One file holds your campaigns and clue tables. An import shows what it holds before storing anything."
            ),
            row(
                button("Export all", act("backups.export_all"), "primary", glyph="Download"),
                state.can_share and button("Send to an app", act("backups.export_all", share=True), glyph="Share2"),
                file_picker("Import a file", "backup-file", act("importing.choose")),
            ),
            bool(kept) and h("ul.lines", kept),
        ),
        panel(
            "This device",
            h("p", h("b", f"{-(-used // 1024):,} KB"), " used, of about 5 MB.", data_testid="space"),
            h("div.meter", h("i", vars={"share": min(1, used / _ROOM)})),
            hint(promise, state.in_ios_tab and " Safari erases it after a week without a visit."),
            row(
                not state.persistent and button("Ask it to keep my games", act("backups.persist")),
                state.in_ios_tab and button("Add to Home Screen", opens("keeping.install")),
                button("Download a rescue file", act("backups.download_raw"), "quiet"),
            ),
            hint("A rescue file is a copy of all that is stored, with any save that is damaged or set aside."),
        ),
        bool(deleted) and panel("Deleted, and kept for 30 days", h("ul.lines", deleted)),
        lead="Your games are stored in this browser and nowhere else. A backup also carries them to another device.",
    )
