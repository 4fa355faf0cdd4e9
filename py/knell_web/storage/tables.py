"""The player's own clue tables, one key each."""

from contextlib import suppress

from knell.formats.envelope import opened, sealed
from knell.groundwork.codec import decode, encode, to_text
from knell.groundwork.errors import Malformed
from knell.groundwork.packing import parse
from knell.tables.table import ClueTable
from knell_web.device import Store

PREFIX = "table:"


def own_tables(store: Store) -> dict[str, ClueTable]:
    """By id, in order of name. One that cannot be read stays in storage untouched."""
    tables = {}
    for key in store.names():
        if key.startswith(PREFIX):
            with suppress(Malformed):
                document = opened(parse(store.get(key) or "", "The table"), "table", "The table")
                tables[key.removeprefix(PREFIX)] = decode(ClueTable, document.get("table"), "table")
    return dict(sorted(tables.items(), key=lambda item: item[1].name.casefold()))


def write_table(store: Store, table_id: str, table: ClueTable) -> None:
    store.set(PREFIX + table_id, to_text(sealed("table", table=encode(table))))


def remove_table(store: Store, table_id: str) -> None:
    store.remove(PREFIX + table_id)
