"""Play time, worked out from the wall clock. It lives outside the story, and so outside undo."""

from dataclasses import dataclass, replace

from knell.groundwork.limits import Millis
from knell.state.plan import HOUR, SECOND

IN_VIEW = 90 * SECOND
LONG_ABSENCE = 6 * HOUR


@dataclass(frozen=True)
class Away:
    """A stretch of `length` that the timer ran unseen from the wall time `since`, awaiting the Guide's answer."""

    since: Millis
    length: Millis


@dataclass(frozen=True)
class Timer:
    """`played` is the play time at the wall time `seen`, when the campaign was last in view."""

    running: bool = False
    played: Millis = 0
    seen: Millis = 0
    # All the backward jumps of the device's clock, added up.
    set_back: Millis = 0
    paused_at: Millis = 0
    away: Away | None = None

    @property
    def steady_time(self) -> int:
        """Wall time that never runs backwards, for rests and for how long ago a pause was."""
        return self.seen + self.set_back

    @property
    def vouched(self) -> int:
        """Play time, less the stretch that nobody has yet said was play."""
        return max(0, self.played - self.away.length) if self.away else self.played

    def at(self, now: int) -> "Timer":
        if now == self.seen:
            return self
        passed = max(0, now - self.seen) if self.running else 0
        away = self.away and Away(self.away.since, self.away.length + passed)
        set_back = self.set_back + max(0, self.seen - now)
        return Timer(self.running, self.played + passed, now, set_back, self.paused_at, away)

    def paused(self) -> "Timer":
        return replace(self, running=False, paused_at=self.steady_time) if self.running else self

    def moved(self, by: int) -> "Timer":
        return replace(self, played=max(0, self.played + by))

    def reset_to(self, played: int) -> "Timer":
        return replace(self.paused(), played=played, away=None)
