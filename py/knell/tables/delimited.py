"""Reads CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import Counter

from knell.tables.columns import most
from knell.tables.draft import Draft, check_count
from knell.tables.entries import tidy
from knell.tables.grid import MOST_COLUMNS, read_grid
from knell.tables.headers import Role, role_of
from knell.tables.keys import is_keyed, key_of, leading_key

# Rarest in ordinary words first, which settles a tie.
_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas"}
_HINT = re.compile(r'"?sep=.{1,2}\n', re.IGNORECASE)
_FORMULA = re.compile(r"'*[=+\-@]")
_DICE_AND_WORDS = re.compile(r"[1-6],[1-6][.:)]? ")
_SAMPLE = 200


def guard(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula. Reading it takes the guard off again."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def read_delimited(text: str) -> Draft | None:
    """None when the text is not laid out in cells."""
    hint = _HINT.match(text)
    lines = [f"{line}\n" for line in text[hint.end() if hint else 0 :].split("\n") if line.strip(" \t,;|")]
    check_count(len(lines))
    grids = {mark: _cells(lines, mark) for mark in _SEPARATORS if mark in text}
    scores = {mark: _score(grid[:_SAMPLE], mark) for mark, grid in grids.items()}
    mark = max(scores, key=scores.__getitem__, default="")
    if not mark or not scores[mark]:
        return None
    mended = _mend_overflow(grids[mark], mark)
    draft = read_grid(f"Cells separated by {_SEPARATORS[mark]}", grids[mark])
    if mended:
        draft.notes.append(
            f"{mended} of the rows had more cells than the others. "
            f"Took their last {_SEPARATORS[mark]} as part of the entry."
        )
    return draft


def _cells(lines: list[str], mark: str) -> list[list[str]]:
    try:
        rows = _parse(lines, mark)
    except csv.Error:
        # A typist's quotation mark must not swallow the rows after it.
        rows = [_line_cells(line, mark) for line in lines]
    tidied = ([_unguard(tidy(cell)) for cell in row[: MOST_COLUMNS + 1]] for row in rows)
    return [row for row in tidied if any(row)]


def _parse(lines: list[str], mark: str) -> list[list[str]]:
    return list(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True))


def _line_cells(line: str, mark: str) -> list[str]:
    try:
        return _parse([line], mark)[0]
    except csv.Error:
        return line.split(mark)


def _score(grid: list[list[str]], mark: str) -> int:
    """How many rows speak for this separator: 0 when it is only punctuation in the text."""
    split = [row for row in grid if len(row) > 1]
    headed = any(map(_is_header, split))
    numbered = sum(bool(leading_key(row[0])) and not is_keyed(row[0]) for row in grid)
    keyed = [row for row in split if any(map(is_keyed, row))]
    if len(keyed) > numbered and len(keyed) * 2 >= len(split):
        return 0 if _is_text(grid, mark) else 2 * len(keyed) + headed * _SAMPLE
    if numbered * 4 > len(grid) or len(split) < len(grid) - 3 or len(split) < 2:
        return 0
    # With no numbers to go by, a comma in every line may still be only a comma.
    short = most([sum(map(bool, row)) < 2 or len(row[0].split()) <= 2 for row in split])
    return len(split) if headed or short or mark in "\t|" else 0


def _is_text(grid: list[list[str]], mark: str) -> bool:
    """Whether lines that split into cells are numbered text all the same."""
    if mark == ",":
        return most([_DICE_AND_WORDS.match(",".join(row)) for row in grid])
    # A word processor's list has a tab after each number, but its lines wrap as text does.
    start = next((at for at, row in enumerate(grid) if key_of(row[0])), len(grid))
    widths = {len(row) for row in grid[start:]}
    return mark == "\t" and widths == {1, 2}


def _mend_overflow(grid: list[list[str]], mark: str) -> int:
    """Typists do not quote an entry that holds a comma. Rejoins such rows, and counts them."""
    rows = [row for row in grid if len(row) > 1 and key_of(row[0])]
    if mark not in ",;" or not rows:
        return 0
    widths = Counter(map(len, rows))
    header = next(filter(_is_header, grid[:_SAMPLE]), [])
    trusted = len(header) in widths or (header and role_of(header[-1]) is Role.ENTRY)
    width = len(header) if trusted else widths.most_common(1)[0][0]
    wide = [row for row in rows if any(row[width:])]
    for row in wide:
        row[width - 1 :] = [f"{mark} ".join(filter(None, row[width - 1 :]))]
    return len(wide)


def _is_header(row: list[str]) -> bool:
    return sum(role_of(cell) is not None for cell in row) > 1
