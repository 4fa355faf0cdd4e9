"""Clears pasted lines of what a typesetter, a site or a spreadsheet left in them."""

import re

from knell.tables.draft import check_count
from knell.tables.entries import tidy
from knell.tables.markup import hide_escapes, unmark
from knell.tables.table import D66

_BULLET = re.compile(r"^(?:[-*+>]|#{1,6}) |^[•◦▪●] ?")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_BLANKS = re.compile(r"\n{3,}")
_QUOTED = r'^"((?:[^"]|"")*)"$'
# Each of these could be an entry's own words, unless most of the table shares it.
_HABITS = [
    (re.compile(r"^([1-6])[ ,./] ?([1-6])\b"), r"\1-\2"),  # 1 1 Apple
    (re.compile(r"^(\d\d?)-?(?=[^\W\d_]{2})"), r"\1 "),  # 11-apple, 11Apple
    (re.compile(_QUOTED), r"\1"),
]


def plain_lines(text: str) -> list[str]:
    """The words of each line, with one empty line wherever there were any."""
    # A soft hyphen at the end of a line is a word broken by the typesetter.
    raw = text.replace("\xad\n", "").translate(_LIGATURES).splitlines()
    kept = _BLANKS.sub("\n\n", "\n".join(line.strip() for line in raw)).split("\n")
    check_count(sum(map(bool, kept)))
    lines = [_plain(line) for line in kept]
    for habit, mended in _HABITS:
        if sum(bool(habit.match(line)) for line in lines) > len(D66) / 2:
            lines = [habit.sub(mended, line).strip() for line in lines]
    return lines


def _plain(line: str) -> str:
    words = unmark(hide_escapes(_BULLET.sub("", tidy(line))))
    # A one-column spreadsheet quotes the cells that hold a comma or a quotation mark.
    if ("," in words or '""' in words) and (cell := re.match(_QUOTED, words)):
        words = cell[1].replace('""', '"').strip()
    # A rule across the page, or Obsidian's block id.
    return "" if not words.strip("-=_*— ") or (words[0] == "^" and " " not in words) else words
