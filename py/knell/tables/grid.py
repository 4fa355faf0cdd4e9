"""Reads rows of cells, from a spreadsheet or a Markdown table, into a draft."""

from collections.abc import Sequence

from knell.groundwork.errors import Malformed
from knell.tables.columns import Block, Cells, blocks_of, numeric_columns
from knell.tables.draft import Draft, Row, check_count
from knell.tables.entries import Entry, entry_of, listed, quoted
from knell.tables.headers import Role, role_of, title_of
from knell.tables.keys import Key, is_date, is_keyed, key_of
from knell.tables.table import D66

MOST_COLUMNS = 40
_HEADER_WITHIN = 20
_FACES = ["1", "2", "3", "4", "5", "6"]


def read_grid(kind: str, grid: Sequence[Cells], *, headed: bool = False) -> Draft:
    """`headed` says that the first row is a header, unless it holds a key."""
    check_count(len(grid))
    draft = Draft(kind)
    width = min(max(map(len, grid)), MOST_COLUMNS)
    if any(any(row[width:]) for row in grid):
        draft.notes.append(f"Left out every column after the first {width}.")
    rows = [[*row[:width], *[""] * (width - len(row))] for row in grid]
    if _read_square(draft, rows):
        return draft
    above, header, body = _split_header(rows, headed)
    _read_above(draft, above, header)
    body = [row for row in body if any(row) and row != header]
    blocks = [block for block in blocks_of(header, body) if block.words] if body else []
    if not blocks:
        raise Malformed("This table has no entries in it.")
    for block in blocks:
        _read_block(draft, block, body)
    _note_columns(draft, blocks, header, body)
    return draft


def _read_square(draft: Draft, rows: list[list[str]]) -> bool:
    """A six by six square, with one die down the side and the other along the top."""
    square = [[cell for cell in row if cell] for row in rows[-7:]]
    if [row[0] for row in square[1:] if len(row) == 7] != _FACES or square[0][-6:] != _FACES:
        return False
    _read_above(draft, rows[:-7], [])
    entries = [entry_of(cell) for row in square[1:] for cell in row[1:]]
    draft.rows = [Row(Key(roll), entry) for roll, entry in zip(D66, entries, strict=True)]
    draft.notes.append("Took the rows as the first die and the columns as the second.")
    return True


def _split_header(rows: list[list[str]], headed: bool) -> tuple[list[list[str]], Cells, list[list[str]]]:
    """The rows above the header, the header (blank if there is none) and the rest."""
    if headed and not any(map(key_of, rows[0])):
        return [], rows[0], rows[1:]
    numeric = numeric_columns(rows)
    keyed = (at for at, row in enumerate(rows) if numeric and is_keyed(row[numeric[0]]))
    first = next(keyed, 0)
    known = [
        0 if any(map(key_of, row)) else sum(role_of(cell) is not None for cell in row) for row in rows[:_HEADER_WITHIN]
    ]
    best = known.index(max(known))
    filled = [sum(map(bool, row)) for row in rows]
    if not numeric:
        first = next((at for at, count in enumerate(filled) if count > 1), 0)
        first += len(rows) - first == len(D66) + 1
    if known[best] > 1 or (known[best] and best < first and filled[best] > 1):
        return rows[:best], rows[best], rows[best + 1 :]
    if first and filled[first - 1] > 1:
        return rows[: first - 1], rows[first - 1], rows[first:]
    return rows[:first], [""] * len(rows[0]), rows[first:]


def _read_above(draft: Draft, above: list[list[str]], header: Cells) -> None:
    lines = [_line(row) for row in above]
    draft.heading = " ".join([*header, *lines])
    if above and sum(map(bool, above[0])) == 1:
        draft.title = title_of(lines.pop(0))
    draft.leave_out("above the table", lines)


def _read_block(draft: Draft, block: Block, body: list[list[str]]) -> None:
    keyless: list[str] = []
    for row in body:
        words = [row[at] for at in block.words]
        entry = Entry(*words) if len(words) == 2 else entry_of(words[0])
        numbers = [row[at] for at in block.keys]
        key = key_of("-".join(filter(None, map(_number, numbers))))
        if key or not block.keys:
            draft.rows.append(Row(key, entry))
        elif line := _line([*numbers, *words]):
            keyless.append(line)
    draft.leave_out("for want of a number", keyless)
    cells = (row[at] for row in body for at in block.keys)
    if dates := [cell for cell in cells if is_date(cell)]:
        draft.notes.append(
            f"A spreadsheet seems to have turned numbers into dates: {quoted(dates)}. "
            "Format that column as text and type them again."
        )


def _note_columns(draft: Draft, blocks: list[Block], header: Cells, body: list[list[str]]) -> None:
    used = {at for block in blocks for at in (*block.keys, *block.words)}
    unused = []
    for at, column in enumerate(zip(*body, strict=True)):
        if at not in used and (sample := next(filter(None, column), "")):
            if role_of(header[at]) is Role.NAME:
                draft.title = sample
            else:
                unused.append(header[at] or f"{sample}, …")
    draft.leave_out("the column" if len(unused) == 1 else "the columns", unused)
    if blocks[0].assumed:
        noun, verb = (at + 1 for at in blocks[0].words)
        draft.notes.append(f"Took column {noun} as the nouns and column {verb} as the verbs.")
    if any(header) and not any(map(role_of, header)):
        draft.notes.append(f"Took {quoted([_line(header)])} as the header.")
    if len(blocks) > 1:
        starts = listed([block.keys[0] + 1 for block in blocks])
        draft.notes.append(f"Read columns {starts} as the numbers of one table set side by side.")


def _number(cell: str) -> str:
    return str(key_of(cell) or cell)


def _line(row: Cells) -> str:
    return " ".join(filter(None, row))
