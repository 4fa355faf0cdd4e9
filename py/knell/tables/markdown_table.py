"""Finds the clue table in a Markdown note."""

import re
from dataclasses import dataclass
from itertools import groupby

from knell.tables.draft import Draft, check_count
from knell.tables.grid import MOST_COLUMNS, read_grid
from knell.tables.keys import Key, key_of
from knell.tables.markup import hide_escapes, unmark

_HEADING = re.compile(r"#{1,6} (?!\|)(.*)")
_BLOCK_ID = re.compile(r"\^[\w-]+")
_FEW_ROWS = 18
_OUR_DIE = re.compile(r"d[36]6", re.IGNORECASE)


@dataclass
class _Table:
    heading: str
    lines: list[str]
    ruled: bool

    @property
    def keys(self) -> set[Key | None]:
        return {key_of(unmark(_split(line)[0])) for line in self.lines} - {None}


def read_markdown(text: str) -> Draft | None:
    """None when the text holds no Markdown table."""
    if "|" not in text:
        return None
    # A table in a quotation or a callout has ">" before each line.
    lines = [line.lstrip("> \t").rstrip() for line in text.split("\n")]
    if not any(_is_rule(line) or line.startswith("|") for line in lines if "|" in line):
        return None
    check_count(sum("|" in line for line in lines))
    tables, prose = _tables(lines)
    if not tables:
        return None
    table = max(tables, key=lambda t: (bool(_OUR_DIE.search(t.lines[0])), len(t.lines) > 35))
    grid = [[unmark(cell) for cell in _split(line)] for line in table.lines]
    if len(grid) < min(len(prose), _FEW_ROWS) and not any(key_of(cell) for row in grid for cell in row):
        # Some other small table, in a note whose clues are a list.
        return None
    draft = read_grid("A Markdown table", grid, headed=table.ruled)
    draft.title = unmark(hide_escapes(table.heading)) or draft.title
    draft.heading += f" {draft.title}"
    if len(tables) > 1:
        draft.notes.append(
            f"Found {len(tables)} tables and read number {tables.index(table) + 1}. To read another, paste it alone."
        )
    draft.leave_out("the text around the table", prose)
    return draft


def _tables(lines: list[str]) -> tuple[list[_Table], list[str]]:
    tables: list[_Table] = []
    prose: list[str] = []
    heading = ""
    for piped, run in groupby(filter(None, lines), lambda line: "|" in line and not _HEADING.match(line)):
        block = list(run)
        found = _cut(block) if piped else []
        for rows, ruled in found:
            table = _Table(heading, rows, ruled)
            if tables and _continues(tables[-1], table):
                tables[-1].lines += rows[ruled:]
            else:
                tables.append(table)
        for line in [] if found else block:
            if title := _HEADING.match(line):
                heading = title[1]
            elif not _BLOCK_ID.fullmatch(line):
                prose.append(line)
    return tables, prose


def _cut(block: list[str]) -> list[tuple[list[str], bool]]:
    """The tables in a run of lines with pipes, and whether each has a ruled header."""
    heads = [at - 1 for at, line in enumerate(block) if at and _is_rule(line)]
    # Rules between all the rows are decoration.
    heads = [at for at in heads if at == heads[0] or not key_of(_split(block[at])[0].strip())]
    loose = block[: heads[0]] if heads else block
    tables = [(loose, False)] if sum(line[0] == "|" and line.strip("| ") != "" for line in loose) > 1 else []
    tables += [(block[a:b], True) for a, b in zip(heads, [*heads[1:], len(block)], strict=False)]
    cut = [([line for line in rows if not _is_rule(line)], ruled) for rows, ruled in tables]
    return [(rows, ruled) for rows, ruled in cut if rows]


def _continues(before: _Table, after: _Table) -> bool:
    """Whether a long table was broken in two: the same header, and other numbers."""
    if len(before.lines) > 36 or (after.ruled and _split(after.lines[0]) != _split(before.lines[0])):
        return False
    return bool(after.keys) and not after.keys & before.keys


def _is_rule(line: str) -> bool:
    return "-" in line and not line.strip("|:-+ \t")


def _split(line: str) -> list[str]:
    cells = hide_escapes(line).removeprefix("|").removesuffix("|").split("|", MOST_COLUMNS)
    return [cell.strip() for cell in cells]
