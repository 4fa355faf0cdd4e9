"""The numbers that head a table's rows, and the d66 results they stand for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from knell.tables.table import D66, row_of

_DASH = r"[-\u2010-\u2015\u2212]"
_CELL = re.compile(rf"(\d{{1,4}})(?:(?: ?(?:{_DASH}{{1,2}}|to|\.\.|[/,]) ?| )(\d{{1,4}}))?")
_DECIMAL = re.compile(r"\d{1,4}\.\d{1,20}(?:[eE]\+?0?\d)?")
_IN_LINE = re.compile(
    rf"(?<!\S)[(\[#]?(\d{{1,4}})(?:( ?(?:{_DASH}{{1,2}}|to) ?)(\d{{1,4}}))?"
    rf"(?:[.:)\]]{{1,2}}(?!\d)|(?= |$|[A-Z][a-z])|{_DASH}(?=[A-Z]))(?: (?:{_DASH}|[:=|])(?= ))? ?"
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}|{_MONTH}[-. ]\d\d|\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}(?: [\d:]+)?", re.IGNORECASE
)
_NUMBER_AND_DASH = re.compile(rf"\d+ {_DASH}+ ")


class Key(NamedTuple):
    """A number, or two with a dash between them."""

    first: int
    second: int | None = None

    @property
    def last(self) -> int:
        return self.first if self.second is None else self.second

    @property
    def is_pair(self) -> bool:
        return self.second is not None and 1 <= self.first <= 6 and 1 <= self.second <= 6

    def __str__(self) -> str:
        return str(self.first) if self.second is None else f"{self.first}-{self.second}"


class Numbering(Enum):
    """How a whole table's keys are meant."""

    D66 = "d66"
    PAIRS = "dice pairs"
    IN_ORDER = "1 to 36"

    def rows(self, key: Key) -> range:
        """The indexes that a key covers: none, when it is no key of this numbering."""
        if self is Numbering.PAIRS:
            row = row_of(key.first, key.last)
            return range(row, row + 1) if key.is_pair else range(0)
        if self is Numbering.IN_ORDER:
            return range(key.first - 1, key.last) if key.first >= 1 and key.last <= 36 else range(0)
        if key.first < D66[0] or key.last > D66[-1]:
            return range(0)
        return range(bisect_left(D66, key.first), bisect_right(D66, key.last))


def numbering_of(keys: Sequence[Key]) -> Numbering:
    """Decided once for a table, and not swayed by one slip or one number in an entry's text."""
    pairs = sum(key.is_pair for key in keys)
    if pairs == len(keys) or pairs > max(6, len(keys) / 2):
        return Numbering.PAIRS
    if all(key.first >= D66[0] for key in keys):
        return Numbering.D66
    never_d66 = sum(not Numbering.D66.rows(key) for key in keys)
    only_d66 = sum(key.last > len(D66) and bool(Numbering.D66.rows(key)) for key in keys)
    # A table that opens below 11 is most likely meant so, and takes more to overrule.
    needed = never_d66 * (1 if keys[0].first >= D66[0] else 4)
    return Numbering.D66 if only_d66 >= needed else Numbering.IN_ORDER


def key_of(cell: str) -> Key | None:
    """The key that a cell holds, if it holds nothing else."""
    # An apostrophe or ="…" is how people stop a spreadsheet from making a date of 11-13.
    bare = cell.strip("'\"=#([]).: ")
    if _DECIMAL.fullmatch(bare):
        return Key(int(float(bare))) if float(bare).is_integer() else None
    found = _CELL.fullmatch(bare)
    return _key(found[1], found[2]) if found else None


def is_date(cell: str) -> bool:
    """Whether this is what a spreadsheet makes of a key such as 1-1 or 11-13."""
    return bool(_DATE.fullmatch(cell))


def is_keyed(cell: str) -> bool:
    """Whether a cell holds a key, or did before a spreadsheet spoilt it."""
    return bool(key_of(cell)) or is_date(cell)


class Found(NamedTuple):
    """A key in a line of text, from its first character to the start of its entry."""

    key: Key
    start: int
    end: int


def leading_key(line: str) -> Found | None:
    found = _IN_LINE.match(line)
    return _found(found) if found else None


def keys_in(line: str) -> list[Found]:
    return [_found(found) for found in _IN_LINE.finditer(line)]


def _found(found: re.Match[str]) -> Found:
    key = _key(found[1], found[3])
    # "21 - 3 ships burn" cannot be a range, so its entry starts with a number.
    if key.last < key.first and not key.is_pair and (lead := _NUMBER_AND_DASH.match(found[0])):
        return Found(Key(key.first), found.start(), found.start() + lead.end())
    return Found(key, found.start(), found.end())


def _key(first: str, second: str | None) -> Key:
    def number(digits: str) -> int:
        # Percentile dice write 100 as 00.
        return 100 if digits == "00" else int(digits)

    return Key(number(first)) if second is None else Key(int(first), number(second))
