"""Dice as players write them: 2d6+1, d20, d66, d100, 4dF, 3d6kh2, and sums of those."""

import re
from typing import NamedTuple
from unicodedata import normalize

from knell.groundwork.errors import Malformed
from knell.state.desk import MOST_DICE, MOST_SIDES

MOST_ADDED = 10_000

_TERM = r"(\d*)[dдк](\d+|f|%)(?:(kh|kl|k)(\d*))?|(\d+)"
_SIGNED = re.compile(rf"([+-]?)(?:{_TERM})")
_SIGNS = str.maketrans("−–—", "---")
_EXAMPLES = "Try 2d6+1, d20, d66, d100, 4dF or 3d6kh2."


class Term(NamedTuple):
    """Some dice of one kind, of which the highest are kept, or the lowest if `keeps` is below zero."""

    sign: int
    dice: int
    die: str
    keeps: int = 0

    @property
    def name(self) -> str:
        keeping = f"k{'h' if self.keeps > 0 else 'l'}{abs(self.keeps)}" if self.keeps else ""
        return f"{self.dice if self.dice > 1 else ''}d{self.die}{keeping}"

    @property
    def sides(self) -> tuple[int, ...]:
        """Of the real dice behind one of these. A Fate die is a d3, and a d66 is two d6."""
        return {"F": (3,), "66": (6, 6)}.get(self.die) or (int(self.die),)

    def value(self, faces: tuple[int, ...]) -> int:
        return {"F": faces[0] - 2, "66": faces[0] * 10 + faces[-1]}.get(self.die, faces[0])


class Formula(NamedTuple):
    terms: tuple[Term, ...]
    added: int = 0

    @property
    def name(self) -> str:
        parts = [f"{'+' if term.sign > 0 else '−'}{term.name}" for term in self.terms]
        added = f"{'+' if self.added > 0 else '−'}{abs(self.added)}" if self.added else ""
        return "".join(parts).removeprefix("+") + added

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kind of each real die, in order."""
        return tuple(term.die for term in self.terms for _ in term.sides * term.dice)

    def result(self, faces: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        """The total, and the places of the faces that were dropped."""
        total, dropped, start = self.added, [], 0
        for term in self.terms:
            each = len(term.sides)
            values = {at: term.value(faces[at : at + each]) for at in range(start, start + each * term.dice, each)}
            kept = sorted(values, key=values.__getitem__, reverse=term.keeps > 0)[: abs(term.keeps) or None]
            total += term.sign * sum(values[at] for at in kept)
            dropped += [at + part for at in values if at not in kept for part in range(each)]
            start += each * term.dice
        return total, tuple(dropped)


def _term(sign: int, count: str, die: str, keeping: str, kept: str) -> Term:
    dice, die = int(count or 1), {"f": "F", "%": "100"}.get(die) or str(int(die))
    if not 1 <= dice <= MOST_DICE:
        raise Malformed(f"A roll takes from 1 to {MOST_DICE} dice.")
    if die != "F" and not 2 <= int(die) <= MOST_SIDES:
        raise Malformed(f"A die has from 2 to {MOST_SIDES:,} sides.")
    keeps = int(kept or 1) if keeping else 0
    if keeping and not 1 <= keeps <= dice:
        raise Malformed(f"You cannot keep {keeps:,} of {dice} {'die' if dice == 1 else 'dice'}.")
    return Term(sign, dice, die, -keeps if keeping == "kl" else keeps)


def plain(text: str) -> str:
    """Full-width figures and typographic minus signs as their plain kin."""
    return normalize("NFKC", text).translate(_SIGNS)


def read_formula(text: str) -> Formula:
    rest = re.sub(r"\s*([+-])\s*", r"\1", plain(text).strip().lower())
    if not rest:
        raise Malformed(f"Say which dice to roll. {_EXAMPLES}")
    terms, added, at = [], 0, 0
    while at < len(rest):
        found = _SIGNED.match(rest, at)
        if found is None or (at and not found[1]):
            raise Malformed(f"“{text.strip()}” is not dice that Knell knows. {_EXAMPLES}")
        sign, at = -1 if found[1] == "-" else 1, found.end()
        if found[6]:
            added += sign * int(found[6])
        else:
            terms.append(_term(sign, found[2], found[3], found[4], found[5]))
    formula = Formula(tuple(terms), added)
    if not terms:
        raise Malformed(f"“{text.strip()}” has no dice in it. {_EXAMPLES}")
    if len(formula.kinds) > MOST_DICE:
        raise Malformed(f"A roll takes from 1 to {MOST_DICE} dice.")
    if abs(added) > MOST_ADDED:
        raise Malformed(f"A roll can add or take away {MOST_ADDED:,} at most.")
    return formula
