"""Works out which columns of a grid hold its keys, and which its words."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from knell.tables.headers import Role, rank_of, role_of
from knell.tables.keys import Key, Numbering, is_keyed, key_of

Cells = Sequence[str]


class Block(NamedTuple):
    """The columns of one run of entries. A table printed side by side has several."""

    # None, one, or two: the ends of a range, or the two dice.
    keys: tuple[int, ...]
    # One for a whole entry, or two for a noun and a verb.
    words: tuple[int, ...]
    assumed: bool


def most(truths: Sequence[object]) -> bool:
    return sum(map(bool, truths)) * 2 > len(truths)


def numeric_columns(rows: Sequence[Cells]) -> list[int]:
    full = [row for row in rows if sum(map(bool, row)) > 1]
    filled = ([cell for cell in column if cell] for column in zip(*full, strict=True))
    return [
        at for at, cells in enumerate(filled) if len(cells) * 3 > len(full) and most([is_keyed(cell) for cell in cells])
    ]


def blocks_of(header: Cells, rows: Sequence[Cells]) -> list[Block]:
    roles = [role_of(cell) for cell in header]
    columns = list(zip(*rows, strict=True))
    numeric = numeric_columns(rows)
    named = [at for at, role in enumerate(roles) if role is Role.KEY and any(columns[at])]
    unnamed = [at for at in numeric if roles[at] in (None, Role.ENTRY)]
    groups = _key_groups(named or unnamed, header, columns)
    starts = [0, *(group[0] for group in groups[1:]), len(header)]
    blocks = []
    for keys, (start, stop) in zip(groups or [()], pairwise(starts), strict=True):
        free = [at for at in range(start, stop) if at not in keys and at not in named]
        words = _named_words(free, header)
        unknown = [
            at for at in free if roles[at] in (None, Role.NOUN, Role.VERB) and at not in numeric and any(columns[at])
        ]
        guess = tuple(unknown[:2] if _noun_and_verb([columns[at] for at in unknown]) else unknown[:1])
        blocks.append(Block(keys, words or guess, assumed=not words and len(guess) == 2))
    return blocks


def _key_groups(found: list[int], header: Cells, columns: Sequence[Cells]) -> list[tuple[int, ...]]:
    keys = {at: [key_of(cell) for cell in columns[at]] for at in found}
    for at in found:
        if at + 1 in keys and _belong_together(keys[at], keys[at + 1]):
            return [(at, at + 1)]
    if not found:
        return []
    # Of a row count and a roll next to each other, the roll is the key.
    main = found[0]
    if main + 1 in keys:
        main = max(main, main + 1, key=lambda at: _d66_count(keys[at]))
    groups: list[tuple[int, ...]] = [(main,)]
    seen = set(keys[main])
    for at in found:
        fresh = set(keys[at]) - seen - {None}
        if (
            groups[-1][0] + 1 < at < len(header) - 1
            and header[at].lower() == header[main].lower()
            and len(fresh) * 2 > sum(map(bool, keys[at]))
        ):
            groups.append((at,))
            seen |= fresh
    return groups


def _belong_together(left: list[Key | None], right: list[Key | None]) -> bool:
    """Whether two columns are a pair of dice, or the ends of ranges that do not overlap."""
    both = [Key(a.first, b.first) for a, b in zip(left, right, strict=True) if a and b]
    if most([key.is_pair for key in both]):
        return len({key.last for key in both}) > 1
    apart = [a.last < b.first for a, b in pairwise(sorted(both))]
    return most([key.first <= key.last for key in both]) and (not apart or most(apart))


def _d66_count(keys: list[Key | None]) -> int:
    return len({key for key in keys if key and Numbering.D66.rows(key)})


def _named_words(free: list[int], header: Cells) -> tuple[int, ...]:
    nouns, verbs, entries = (
        [at for at in free if role_of(header[at]) is role] for role in (Role.NOUN, Role.VERB, Role.ENTRY)
    )
    # Beside a result, "action" is more likely a remark than a verb.
    if verbs and (nouns or (entries and header[verbs[0]].lower() == "verb")):
        return (nouns or entries)[0], verbs[0]
    return (min(entries, key=lambda at: rank_of(header[at])),) if entries else ()


def _noun_and_verb(columns: Sequence[Cells]) -> bool:
    """Whether the first two columns read as a noun and a verb, not as an entry and a remark."""
    if len(columns) < 2:
        return False
    pairs = [(a.split(), b.split()) for a, b in zip(columns[0], columns[1], strict=True) if a]
    single = most([len(noun) == 1 and 1 <= len(verb) <= 2 for noun, verb in pairs])
    return single or most(
        [len(noun) <= 3 and verb and verb[0].endswith("s") and not noun[-1].endswith("s") for noun, verb in pairs]
    )
