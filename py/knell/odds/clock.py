"""When the Doom will arrive."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from knell.groundwork import limits
from knell.groundwork.errors import Malformed
from knell.odds.distribution import Odds
from knell.odds.losses import dice_rolled, outlasting

Resolving = Literal["never", "slowly", "steadily", "quickly"]

RESOLVING: dict[Resolving, str] = {
    "never": "Never: every Omen stays in play",
    "slowly": "Slowly: about half are resolved by the end",
    "steadily": "Steadily: all are resolved before the end",
    "quickly": "Quickly: all are resolved by halfway",
}
_HALF_PLANS_NEEDED = {"slowly": 4, "steadily": 2, "quickly": 1}


def doom_odds(moments: int, omens: int, softer: bool = False, resolved_after: Iterable[int] = ()) -> Odds:
    """The odds of how many more advances bring the Doom.

    `resolved_after` has a number for each Omen that will be resolved: the advances for which it still rolls.
    """
    if not 0 <= moments <= limits.MOMENTS:
        raise Malformed(f"A clock holds from 0 to {limits.MOMENTS} moments.")
    return _doom_odds(moments, omens, softer, tuple(sorted(resolved_after)))


@lru_cache(maxsize=16)
def _doom_odds(moments: int, omens: int, softer: bool, resolved_after: tuple[int, ...]) -> Odds:
    dice = dice_rolled(omens, resolved_after, moments)
    beyond = outlasting(moments, dice, softer)
    # Put every advance over one total, by counting the dice that are rolled after it.
    later = 1
    for advance in reversed(range(moments)):
        later *= 3 ** dice[advance]
        beyond[advance] *= later
    return Odds(beyond, later)


def schedule(resolving: Resolving, omens: int, advances: int) -> tuple[int, ...]:
    """A `resolved_after` for heroes who resolve Omens at even gaps, in a plan of so many advances."""
    if resolving == "never":
        return ()
    halves = _HALF_PLANS_NEEDED[resolving]
    return tuple(max(1, nth * advances * halves // (2 * (omens + 1))) for nth in range(1, omens + 1))
