"""A clue table in the editor, and the shelf of tables that the tables screen shows."""

from knell.tables.builtin import BUILT_IN
from knell.tables.table import D66, ClueTable, row_of
from knell_web.nodes import Values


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


def table_values(name: str, cells: list[tuple[str, str]]) -> Values:
    values = {"name": name}
    for roll, (noun, verb) in zip(D66, cells, strict=True):
        values |= {f"noun-{roll}": noun, f"verb-{roll}": verb}
    return values


def cells_from(values: Values) -> list[tuple[str, str]]:
    return [(values[f"noun-{roll}"], values[f"verb-{roll}"]) for roll in D66]
