"""Looking after stored campaigns."""

from knell.formats.saves import summary_of
from knell.tables.table import ClueTable
from knell_web.nodes import Node, act, h
from knell_web.state import Arrival, State
from knell_web.views.fields import Fields
from knell_web.views.kit import button, hint, row, submit, theirs
from knell_web.words.counts import ago, counted
from knell_web.words.summaries import standing

_CHOICES = {"both": "Keep both", "replace": "Replace", "skip": "Skip"}
_STANDINGS = {"new": "New on this device.", "same": "Already here, and the same.", "beside": "It is added as a copy."}


def manage(state: State, campaign: str, title: str) -> list[object]:
    name = Fields({"title": title}, scope="manage").text("title", "Title")
    return [
        title,
        h("form", row(name, submit("Rename", ""), look="ends"), do=act("campaigns.rename", campaign=campaign)),
        h(
            "div.menu",
            button("Make a copy", act("campaigns.copy", campaign=campaign), glyph="Copy"),
            button("Save a backup", act("backups.export", campaign=campaign), glyph="Download"),
            button("Delete", act("campaigns.delete", campaign=campaign), glyph="Trash2"),
        ),
    ]


def erase(state: State, campaign: str, title: str) -> list[object]:
    return [
        "Erase it for good?",
        h("p", theirs(title, "b"), " will be gone from this device, and its space freed. This cannot be undone."),
        row(
            button("Keep it", act("page.close"), "primary", data_next=True),
            button("Erase for good", act("campaigns.erase", campaign=campaign)),
        ),
    ]


def install(state: State) -> list[object]:
    steps = (
        "Save a backup. The Home Screen app has storage of its own, and starts empty.",
        "Tap Safari’s Share button, then “Add to Home Screen”.",
        "Open Knell from the Home Screen, go to “Backups and import”, and import the file.",
    )
    return [
        "Add to Home Screen",
        hint("Safari erases a site’s storage after a week without a visit. It leaves Home Screen apps alone."),
        h("ol.steps", [h("li", step) for step in steps]),
        row(button("Save a backup", act("backups.export_all"), "primary", glyph="Download")),
    ]


def _arrival(state: State, fields: Fields, place: int, arrival: Arrival) -> Node:
    summary = summary_of(arrival.campaign)
    legend = f"This device has another state of it, played {ago(arrival.played_here, state.now)}"
    return h(
        "li",
        h(
            "div",
            theirs(summary.title, "b"),
            h("small", standing(summary, state.now)),
            hint(_STANDINGS[arrival.standing])
            if arrival.standing in _STANDINGS
            else fields.choice(
                f"campaign-{place}", legend, _CHOICES, "A replaced one is kept among the deleted for 30 days."
            ),
        ),
    )


def arrivals(state: State, arrivals: list[Arrival], tables: list[ClueTable], unread: int = 0) -> list[object]:
    fields, _ = Fields.of(state.form, "import")
    lines = [
        [_arrival(state, fields, place, each) for place, each in enumerate(arrivals)],
        [h("li", h("div", theirs(table.name, "b"), h("small", "A clue table"))) for table in tables],
    ]
    left_out = bool(unread) and hint(f"Left out: {counted(unread, 'save')} that this Knell cannot read.")
    news = tables or any(each.standing != "same" for each in arrivals)
    ways = row(
        submit("Import") if news else hint("Everything in it is already here."),
        button("Cancel", act("page.close"), "quiet"),
    )
    return ["What the file holds", h("form.stack", h("ul.lines", lines), left_out, ways, do=act("importing.accept"))]
