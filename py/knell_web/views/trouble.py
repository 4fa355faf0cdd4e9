"""What is shown when a screen cannot be: the cause in plain words, and a way forward."""

from knell_web.nodes import Node, act, h, opens
from knell_web.routes import HOME
from knell_web.state import State, Trouble
from knell_web.views.fields import folded
from knell_web.views.kit import button, hint, link, panel, row, sheet, theirs
from knell_web.words.summaries import standing


def _damaged(state: State, trouble: Trouble) -> Node:
    campaign, previous = state.route.campaign, trouble.previous
    recovery = previous and panel(
        "The previous good state" if trouble.whole else "What can be recovered",
        theirs(previous.title, "h3.display"),
        hint(standing(previous, state.now)),
        not trouble.whole and hint("Some older journal entries or past threats cannot be read, and are left out."),
        row(button("Carry on from here", act("backups.recover", campaign=campaign), "primary")),
    )
    return sheet(
        "This save is damaged",
        recovery or hint("No earlier state can be read either. If you have a backup, import it."),
        row(
            button("Download the damaged save", act("backups.download_raw", campaign=campaign), glyph="Download"),
            link("Backups and import", f"{HOME}backups"),
            button("Delete it", act("campaigns.delete", campaign=campaign), "quiet"),
        ),
        folded("Technical details", h("pre", trouble.reason)),
        lead="It is set aside as it is. Your other campaigns are not affected.",
    )


def _crash(state: State, trouble: Trouble) -> Node:
    return sheet(
        "Something went wrong",
        row(
            button("Carry on", act("page.go", to=state.route.fragment), "primary"),
            button("Reload", act("page.reload")),
            link("All campaigns", HOME),
            button("Download my saves", act("backups.download_raw"), glyph="Download"),
        ),
        folded("Technical details", h("pre", trouble.reason)),
        lead="The fault is Knell’s. Your last action was not made, and your save is as it was.",
    )


def screen(state: State) -> Node:
    trouble, route = state.trouble, state.route
    assert trouble
    if route.for_players:
        ways = row(button("Try again", act("page.reload"), "primary"), button("Leave", opens("players.leave")))
        return sheet("The game cannot be shown", ways, lead="The Guide’s screen says why.")
    if trouble.kind in ("damaged", "crash"):
        return (_damaged if trouble.kind == "damaged" else _crash)(state, trouble)
    home = link("All campaigns", HOME)
    if trouble.kind == "deleted":
        restore = button("Restore it", act("campaigns.restore", campaign=route.campaign), "primary")
        return sheet("This campaign is deleted", row(restore, home), lead="It is kept for 30 days.")
    if trouble.kind == "missing":
        lead = "A campaign lives in the browser where it began. To bring it here, import a backup of it."
        return sheet(
            "This campaign is not on this device",
            row(link("Import a backup", f"{HOME}backups", "primary"), home),
            lead=lead,
        )
    if trouble.kind == "newer":
        update = button("Update Knell", act("page.update"), "primary")
        download = route.campaign and button("Download the save", act("backups.download_raw", campaign=route.campaign))
        return sheet("This needs a newer Knell", row(update, download, home), lead=f"{trouble.reason} It is untouched.")
    return sheet(
        "This link cannot be opened",
        row(button("Paste a link", opens("share.paste"), "primary"), home),
        lead=trouble.reason,
    )
