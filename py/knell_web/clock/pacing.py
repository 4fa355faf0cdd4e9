"""How much play is left, and where in it the Guide wants the Doom."""

from collections.abc import Sequence

from knell.groundwork import limits
from knell.groundwork.typed_numbers import length_in_words
from knell.odds.chance import Chance
from knell.odds.designer import Advice, design_clock, last_stretch
from knell.state.clock import Clock
from knell.state.plan import MINUTE
from knell_web.ui.counts import minute_of_day
from knell_web.ui.reader import Reader, Values

WISH = {"stretch": "1 h", "stretch_sessions": "1", "wanted": "2"}
WANTED = {"1": "a 1 in 4 chance", "2": "an even chance", "3": "a 3 in 4 chance"}
_MOST_LEFT = 3 * limits.SESSION_MINUTES


def left_values(clock: Clock, played: int) -> Values:
    """A plan that is used up offers enough for one more toll."""
    left = clock.plan_left(played) or clock.interval or 1
    return {"left": length_in_words(left) if clock.timed else str(left)}


def _short_length(form: Reader, name: str) -> int:
    """Of an evening's end, "50" means minutes and "2" means hours. The screen repeats what was read."""
    typed = form.typed(name)
    return form.length(name, 0, "minutes" if typed.isdecimal() and len(typed) > 1 else "hours", _MOST_LEFT)


def left_from(form: Reader, clock: Clock, now: int) -> int:
    """Minutes, or sessions in a game with no timer. 0 when it cannot be read. A stopping time overrules a length."""
    if not clock.timed:
        return form.number("left", "the number of sessions left", 1, limits.SESSIONS, 0)
    if form.typed("stop"):
        return form.until("stop", minute_of_day(now)) or 0
    return _short_length(form, "left")


def advice_from(form: Reader, clock: Clock, played: int, left: int, resolved_after: Sequence[int] = ()) -> Advice:
    """Raises Refused or Malformed when the wish cannot be read or met."""
    due = clock.advances_due(played)
    if clock.timed:
        stretch = _short_length(form, "stretch") or left
        next_in = -(-(clock.next_deadline(played) - played) // MINUTE)
        first, last = last_stretch(stretch, minutes_left=left, next_in=next_in, interval=clock.interval)
    else:
        stretch = form.number("stretch_sessions", "the number of last sessions", 1, limits.SESSIONS, 1)
        first, last = max(1, left - stretch + 1), left
    form.check()
    return design_clock(
        moments=clock.moments_left,
        omens=len(clock.in_play),
        advances_left=due + last,
        window=(due + first, due + last),
        wanted=Chance(int(form.chosen("wanted")), 4),
        softer=clock.softer,
        resolved_after=resolved_after,
    )
