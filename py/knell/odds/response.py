"""The odds of the first response to an event."""

from functools import cache
from itertools import product

from knell.odds.chance import Chance


@cache
def response_chance(needed: int, *, advantage: bool) -> Chance:
    """The chance that the best two dice reach `needed`, which is the target less the modifier."""
    rolls = list(product(range(1, 7), repeat=3 if advantage else 2))
    return Chance(sum(sum(sorted(faces)[-2:]) >= needed for faces in rolls), len(rolls))
