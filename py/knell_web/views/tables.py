"""The clue tables: a shelf of them, and one open."""

from knell.tables.builtin import BLURBS, BUILT_IN
from knell.tables.table import D66, ClueTable
from knell_web.forms.table import Library
from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.dice import dice
from knell_web.views.kit import button, eyebrow, hint, link, row, sheet, theirs
from knell_web.views.table_editor import editor, importer


def _shelf(state: State, library: Library, shown: str) -> Node:
    groups = {"Built in": BUILT_IN, "Yours": library.own, "In this campaign": library.brought}
    to = state.route.to
    return h(
        "nav.shelf",
        [
            [
                eyebrow(title),
                [
                    theirs(table.name, "a", href=to("tables", key), aria_current=key == shown and "page")
                    for key, table in tables.items()
                ],
            ]
            for title, tables in groups.items()
            if tables
        ],
        link("Import a table", to("tables", "import"), glyph="Upload"),
        link("Write a table", to("tables", "new"), glyph="Plus"),
        aria_label="Clue tables",
    )


def _open(library: Library, key: str, table: ClueTable) -> Node:
    hit = library.rolled_rows if library.rolled else ()
    entries = [
        h("li", h("small", roll), theirs(table.entry(index)), class_="rolled" if index in hit else "")
        for index, roll in enumerate(D66)
    ]
    own = key in library.own
    return h(
        "section.panel",
        theirs(table.name, "h2.display"),
        key in BLURBS and hint(BLURBS[key]),
        row(
            button("Roll", act("tables.roll"), "primary", glyph="Dices", shortcut="r"),
            table.can_split and button("Split roll", act("tables.roll", split=True)),
            bool(hit)
            and h(
                "div.outcome", dice(library.rolled), theirs(library.rolled_words(table), "em"), data_testid="free-roll"
            ),
        ),
        h("ol.d66", entries),
        row(
            own and button("Edit", act("tables.edit"), "small", glyph="Pencil"),
            button("Copy and edit", act("tables.copy"), "small", glyph="Copy"),
            button("CSV", act("tables.export", kind="csv"), "small", glyph="Download", aria_label="Export as CSV"),
            button(
                "Markdown", act("tables.export", kind="md"), "small", glyph="Download", aria_label="Export as Markdown"
            ),
            own and button("Delete", act("tables.delete"), "quiet small", glyph="Trash2"),
        ),
    )


def screen(state: State) -> Node:
    library: Library = state.subject
    if state.route.fragment in state.unfinished:
        return editor(state)
    if state.route.detail == "import":
        return importer(state)
    key, table = library.find(state.route.detail)
    body = h("div.library", _shelf(state, library, key), _open(library, key, table))
    return sheet("Clue tables", body, lead="Two dice, read as tens and units, pick one of 36 clues.", look="wide")
