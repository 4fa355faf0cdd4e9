"""A table's entries: how their text is tidied, and what makes 36 of them a table."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import NAME, TABLE_ENTRY
from knell.tables.table import D66, ClueTable

# Controls other than white space, soft hyphens, zero-width spaces and broken characters.
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
# Text this long is a fault whatever is done to it, so no costly work is spent on it.
HOPELESS = 10 * TABLE_ENTRY
_QUOTED = 40
_LISTED = 4


class Entry(NamedTuple):
    """A noun and a verb, or a phrase held as a noun with no verb."""

    noun: str
    verb: str = ""

    @property
    def text(self) -> str:
        return f"{self.noun} {self.verb}".strip()


def tidy(text: str) -> str:
    """One line with single spaces, so that words which look equal are equal."""
    line = " ".join(_UNSEEN.sub("", text).split())
    return line if len(line) > HOPELESS else unicodedata.normalize("NFC", line)


def entry_of(text: str) -> Entry:
    """Two words are a noun and a verb; anything else is a phrase."""
    words = text.split(maxsplit=2)
    return Entry(*words) if len(words) == 2 else Entry(text)


def quoted(texts: Sequence[str]) -> str:
    """Users' text for a message, kept short however much of it there is."""
    shown = [f"“{text[:_QUOTED]}…”" if len(text) > _QUOTED else f"“{text}”" for text in texts[:_LISTED]]
    return listed([*shown, f"{len(texts) - _LISTED} more"] if len(texts) > _LISTED else shown)


def listed(things: Sequence[object]) -> str:
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def faults_of(candidates: Sequence[Sequence[Entry]]) -> tuple[str, ...]:
    """Everything that keeps these candidates, listed by d66 result, from being a table."""
    gaps = [roll for roll, found in zip(D66, candidates, strict=True) if not found]
    faults = [f"There is no entry for {listed(gaps)}."] if gaps else []
    for roll, found in zip(D66, candidates, strict=True):
        if len(found) > 1:
            texts = quoted([entry.text for entry in found])
            faults.append(f"{roll} is doubled: it has {texts}. Keep one.")
        if any(not entry.noun for entry in found):
            faults.append(f"{roll} has a verb but no noun.")
        longest = max((len(cell) for entry in found for cell in entry), default=0)
        if longest > TABLE_ENTRY:
            faults.append(f"{roll} is too long: {longest} characters, where {TABLE_ENTRY} fit.")
    return tuple(faults)


def cell_faults(name: str, cells: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    """Every fault of an editor's name and (noun, verb) cells, as plain sentences."""
    if len(cells) != len(D66):
        return (f"A clue table has {len(D66)} entries, not {len(cells)}.",)
    entries = [Entry(tidy(noun), tidy(verb)) for noun, verb in cells]
    faults = faults_of([[entry] if entry.text else [] for entry in entries])
    if (length := len(tidy(name))) > NAME:
        return (f"The name is too long: {length} characters, where {NAME} fit.", *faults)
    return faults


def build_table(name: str, cells: Sequence[tuple[str, str]]) -> ClueTable:
    """The table that 36 (noun, verb) cells make. Raises Malformed with every fault at once."""
    if faults := cell_faults(name, cells):
        raise Malformed(" ".join(faults))
    nouns = tuple(tidy(noun) for noun, _ in cells)
    return ClueTable(tidy(name), nouns, tuple(tidy(verb) for _, verb in cells))
