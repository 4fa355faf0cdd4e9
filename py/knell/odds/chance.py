"""An exact probability, and how it is shown."""

from math import gcd


class Chance:
    """So many ways out of a total. Chances compare by value: 1 in 2 equals 3 in 6."""

    # Not a Fraction: that imports decimal at start-up, and reduces thousands of digits at every step.
    __slots__ = ("total", "ways")

    def __init__(self, ways: int, total: int) -> None:
        if total < 1 or not 0 <= ways <= total:
            raise ValueError("A chance lies between none of the ways and all of them.")
        self.ways = ways
        self.total = total

    @property
    def opposite(self) -> "Chance":
        return Chance(self.total - self.ways, self.total)

    def __sub__(self, other: "Chance") -> "Chance":
        if self.total == other.total:
            return Chance(self.ways - other.ways, self.total)
        return Chance(self.ways * other.total - other.ways * self.total, self.total * other.total)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chance) and self.ways * other.total == other.ways * self.total

    def __lt__(self, other: "Chance") -> bool:
        return self.ways * other.total < other.ways * self.total

    def __le__(self, other: "Chance") -> bool:
        return not other < self

    def __hash__(self) -> int:
        common = gcd(self.ways, self.total)
        return hash((self.ways // common, self.total // common))

    def __bool__(self) -> bool:
        return self.ways > 0

    def __float__(self) -> float:
        return self.ways / self.total

    def __repr__(self) -> str:
        return f"Chance({self.ways}, {self.total})"


IMPOSSIBLE = Chance(0, 1)
EVEN = Chance(1, 2)
CERTAIN = Chance(1, 1)


def percent(chance: Chance) -> str:
    """A whole percentage. Only the impossible reads 0%, and only the certain 100%."""
    ways, total = chance.ways, chance.total
    if 0 < 100 * ways < total:
        return "<1%"
    if 0 < 100 * (total - ways) < total:
        return ">99%"
    return f"{(200 * ways + total) // (2 * total)}%"
