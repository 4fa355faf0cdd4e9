"""The tables on offer, and one of them open."""

from knell.tables.builtin import BUILT_IN
from knell.tables.table import ClueTable, row_of
from knell_web.shell.state import State
from knell_web.ui.kit import eyebrow, link, user_text
from knell_web.ui.nodes import Node, h


class Library:
    """The player's `own` tables and those `brought` by the open campaign, by key."""

    def __init__(self, own: dict[str, ClueTable], brought: dict[str, ClueTable]) -> None:
        self.own = own
        self.brought = brought
        self.rolled: tuple[int, ...] = ()

    def find(self, key: str) -> tuple[str, ClueTable]:
        """The key and table to show, which is the default table for a key that names none."""
        tables = BUILT_IN | self.own | self.brought
        return (key, tables[key]) if key in tables else ("default", tables["default"])

    @property
    def rolled_rows(self) -> tuple[int, int]:
        """The rows of the last free roll's noun and verb."""
        return row_of(*self.rolled[:2]), row_of(*self.rolled[-2:])

    def rolled_words(self, table: ClueTable) -> str:
        noun, verb = self.rolled_rows
        return f"{table.nouns[noun]} {table.verbs[verb]}".rstrip()


def shelf(state: State, library: Library, shown: str) -> Node:
    groups = {"Built in": BUILT_IN, "Yours": library.own, "In this campaign": library.brought}
    to = state.route.to
    return h(
        "nav.shelf",
        [
            [
                eyebrow(title),
                [
                    user_text(table.name, "a", href=to("tables", key), aria_current=key == shown and "page")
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
