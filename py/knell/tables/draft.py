"""What each kind of input is first read into, before its keys are given a meaning."""

from dataclasses import dataclass, field
from typing import NamedTuple

from knell.groundwork.errors import Malformed
from knell.tables.entries import Entry, quoted
from knell.tables.keys import Key

# Room for a d1000 table with wrapped lines to be refused by name, and no room to be slow.
MOST_ROWS = 5_000


class Row(NamedTuple):
    """An entry and its key. In a table with no numbers, no row has a key."""

    key: Key | None
    entry: Entry
    joined: bool = False


@dataclass
class Draft:
    """Rows in the order written, with what stood around them."""

    kind: str
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    # The title, header or formula, which may name the table's die.
    heading: str = ""
    notes: list[str] = field(default_factory=list)

    def leave_out(self, what: str, texts: list[str]) -> None:
        if texts:
            self.notes.append(f"Left out {what}: {quoted(texts)}.")


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Malformed(f"This has more than {MOST_ROWS:,} rows, and a clue table has 36. Paste the table alone.")
