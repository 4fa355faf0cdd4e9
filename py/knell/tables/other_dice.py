"""Recognises a table made for another die, so that it is refused by name."""

import re
from collections.abc import Sequence

from knell.groundwork.errors import Malformed
from knell.tables.keys import Key, Numbering
from knell.tables.table import D66

DIE = re.compile(r"(?<![^\W_])(\d?)[dD](\d{1,4}|%)(?![^\W_])")
_SIDES = (4, 6, 8, 10, 12, 20, 100)
_SUMS = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6"}
_OURS = {"d66", "d36"}
_FEWEST_UNNUMBERED = 18


def check_keys(keys: Sequence[Key], numbering: Numbering, heading: str) -> None:
    """The keys are believed before the heading: a title may mention any die."""
    lowest, highest = min(key.first for key in keys), max(key.last for key in keys)
    strays = sum(not numbering.rows(key) for key in keys)
    named = _named(heading)
    other = named[0] if named and not _OURS & set(named) else ""
    die = ""
    if numbering is Numbering.PAIRS:
        # 1-2, 3-4 and 5-6 are also how a d6 table writes its ranges.
        die = other if len(keys) <= 6 else ""
    elif numbering is Numbering.D66:
        if strays > 2 and strays * 4 >= len(keys):
            die = other or f"d{highest}"
    elif highest > len(D66):
        beyond = sum(key.last > len(D66) for key in keys)
        if other or beyond > 1 or highest == 100:
            die = other or f"d{highest + 1 if lowest == 0 or highest == 99 else highest}"
    elif highest < len(D66) and "d36" not in named:
        sides = highest + 1 if lowest == 0 else highest
        die = other or _SUMS.get((lowest, highest)) or (f"d{sides}" if sides in _SIDES else "")
    if die in _OURS:
        raise Malformed(
            f"This table counts from {lowest} to {highest}. Two six-sided dice give only "
            "11-16, 21-26 and so on to 66: renumber it so, or from 1 to 36."
        )
    if die:
        raise _refusal(die)


def check_unnumbered(count: int, heading: str) -> None:
    """A few entries short is a table with gaps. Any other count is not this kind of table."""
    named = _named(heading)
    if count != len(D66) and not _OURS & set(named) and (named or count in _SIDES):
        raise _refusal(named[0] if named else f"d{count}")
    if not _FEWEST_UNNUMBERED <= count <= len(D66):
        raise Malformed(
            f"Found {count} {'line' if count == 1 else 'lines'} with no d66 numbers. "
            "A clue table needs a number from 11 to 66 before each entry, or exactly 36 entries."
        )


def _named(heading: str) -> list[str]:
    return [
        f"{'' if count == '1' else count}d{'100' if sides == '%' else sides}" for count, sides in DIE.findall(heading)
    ]


def _refusal(die: str) -> Malformed:
    return Malformed(
        f"This looks like a {die} table. Knell needs a d66 table: 36 results, numbered 11 to 66 or 1 to 36."
    )
