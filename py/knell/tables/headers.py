"""The words that people put above a table's columns."""

import re
from enum import Enum

from knell.tables.other_dice import DIE


class Role(Enum):
    """What a column holds."""

    KEY = "key"
    NOUN = "noun"
    VERB = "verb"
    ENTRY = "entry"
    NAME = "table name"
    ASIDE = "aside"


_WORDS = {
    Role.KEY: "roll dice die key range start end from to min max low high tens units ones first second # no number",
    Role.NOUN: "noun subject",
    Role.VERB: "verb action",
    # Best first: "result" is taken before "description" when a table has both.
    Role.ENTRY: "result entry clue omen phrase outcome text name event effect description",
    Role.ASIDE: "weight chance page note comment source tag category id",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_WORD = re.compile(r"[^\W_]+|#")
_LONGEST = 60


def role_of(cell: str) -> Role | None:
    """The role that a header cell names, if every word of it is a header's word."""
    if cell.lower() == Role.NAME.value:
        return Role.NAME
    words = _words(cell)
    if not words or not all(word in _ROLES for word in words):
        return None
    roles = {_ROLES[word] for word in words}
    if {Role.NOUN, Role.VERB} <= roles:
        return Role.ENTRY
    return next(role for role in (Role.NOUN, Role.VERB, Role.KEY, *Role) if role in roles)


def rank_of(cell: str) -> int:
    """How good a name for the entries' column this is: lower is better."""
    return min(list(_ROLES).index(word) for word in _words(cell))


def title_of(line: str) -> str:
    """The name in a line above a table: "d66 Sea omens" has one, and "d66 Result" has none."""
    first, _, rest = line.partition(" ")
    if role_of(line) and (role_of(first) is not Role.ENTRY or first.lower() == "result"):
        return ""
    return rest.lstrip(":-\u2013\u2014 ") if DIE.match(first) else line


def _words(cell: str) -> list[str]:
    if len(cell) > _LONGEST:
        return []
    words = _WORD.findall(DIE.sub(" die ", cell.lower()))
    return [word if word in _ROLES else word.removesuffix("s") for word in words if word.strip("12")]
