"""How fast an engine burns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from knell.groundwork.limits import Between, Rating

Sides = Literal[4, 6, 8, 10, 12, 20]


@dataclass(frozen=True)
class Pace:
    """The five numbers of a pace. The defaults are the Standard pace."""

    start: Rating = 2
    dice: Annotated[int, Between(1, 4)] = 2
    sides: Sides = 6
    rise: Annotated[int, Between(0, 10)] = 2
    successes_per_rise: Annotated[int, Between(1, 10)] = 1
    ceiling: Rating = 8

    def after_success(self, doom_rating: int, successes: int) -> int:
        """The Doom Rating after the success that brings an engine's count to `successes`."""
        if successes % self.successes_per_rise or doom_rating >= self.ceiling:
            return doom_rating
        return min(self.ceiling, doom_rating + self.rise)

    @property
    def name(self) -> str:
        return next((name for name, pace in PUBLISHED.items() if pace == self), "Custom")


STANDARD = Pace()
FASTER_BURN = Pace(start=4, rise=3)
LONGER_MYSTERY = Pace(start=-2, dice=1, sides=12, rise=1, successes_per_rise=2)
PUBLISHED = {"Standard": STANDARD, "Faster Burn": FASTER_BURN, "Longer Mystery": LONGER_MYSTERY}
