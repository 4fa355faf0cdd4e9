"""The dice that a table is rolled with."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product
from typing import Annotated

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import Between

MOST_RESULTS = 10_000
MOST_DICE = 10
_PLACES = ("Thousands", "Hundreds", "Tens", "Units")


@dataclass(frozen=True)
class Dice:
    """Dice that are added up, or with `digits` read one after another, as a d66 is."""

    sides: Annotated[tuple[Annotated[int, Between(1, MOST_RESULTS)], ...], Between(1, MOST_DICE)]
    digits: bool = False
    plus: Annotated[int, Between(-MOST_RESULTS, MOST_RESULTS)] = 0

    def __post_init__(self) -> None:
        if self.digits and (self.plus or max(self.sides) > 9 or not 1 < len(self.sides) <= len(_PLACES)):
            raise Malformed("Dice that are read as digits must be two to four, of at most nine sides.")
        if sum(self.sides) > MOST_RESULTS:
            raise Malformed(f"A table’s dice can have at most {MOST_RESULTS:,} results.")

    def __str__(self) -> str:
        if self.digits:
            return f"d{''.join(map(str, self.sides))}"
        counts = [(len(list(run)), sides) for sides, run in groupby(self.sides)]
        terms = "+".join(f"{count if count > 1 else ''}d{sides}" for count, sides in counts)
        return f"{terms}{self.plus:+}" if self.plus else terms

    @cached_property
    def results(self) -> tuple[int, ...]:
        """Every roll that can come up, lowest first."""
        if self.digits:
            return tuple(map(self.total, product(*(range(1, sides + 1) for sides in self.sides))))
        return tuple(range(len(self.sides) + self.plus, sum(self.sides) + self.plus + 1))

    @property
    def labels(self) -> tuple[str, ...]:
        """What to call each die, where their order matters."""
        return _PLACES[-len(self.sides) :] if self.digits else ("",) * len(self.sides)

    def total(self, faces: tuple[int, ...]) -> int:
        return int("".join(map(str, faces))) if self.digits else sum(faces) + self.plus


D66 = Dice((6, 6), digits=True)
