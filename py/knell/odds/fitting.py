"""The designer, put to a clock that is under way."""

from collections.abc import Sequence

from knell.clock.building import is_as_planned
from knell.odds.chance import Chance
from knell.odds.designer import Advice, design_clock, last_stretch
from knell.state.clock import Clock
from knell.state.plan import MINUTE


def advice_for(
    clock: Clock,
    played: int,
    *,
    left: int,
    stretch: int,
    wanted: Chance,
    tonight: int = 0,
    resolved_after: Sequence[int] = (),
) -> Advice:
    """Clocks whose Doom lands in the last `stretch` of what is left, counted as `fit_clock` counts it."""
    if clock.timed:
        # In milliseconds, since the last toll often falls on the very stroke of the end.
        time_left = clock.time_left(played) if is_as_planned(clock, played, left, tonight) else left * MINUTE
        next_in = clock.next_deadline(played) - played
        first, last = last_stretch(
            stretch * MINUTE, minutes_left=time_left, next_in=next_in, interval=clock.interval * MINUTE
        )
    else:
        first, last = max(1, left - stretch + 1), left
    due = clock.advances_due(played)
    return design_clock(
        moments=clock.moments_left,
        omens=len(clock.in_play),
        advances_left=due + last,
        window=(due + first, due + last),
        wanted=wanted,
        softer=clock.softer,
        resolved_after=resolved_after,
    )
