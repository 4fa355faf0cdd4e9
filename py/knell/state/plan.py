"""How long the table means to play, and the clock that this builds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from knell.groundwork.limits import SESSIONS, Between, Minutes

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE

# The three rows of the source's tables: 1 session, 2 or 3, and 4 or more.
Span = Literal["one_shot", "series", "campaign"]
Sessions = Annotated[int, Between(1, SESSIONS)]


def rounded_up(amount: int, per: int) -> int:
    return -(-amount // per)


def nearest_minutes(milliseconds: int) -> int:
    return (milliseconds + MINUTE // 2) // MINUTE


@dataclass(frozen=True)
class Plan:
    """A number of sessions, each of so many minutes."""

    sessions: Sessions = 1
    minutes: Minutes = 240

    @property
    def span(self) -> Span:
        return "one_shot" if self.sessions == 1 else "series" if self.sessions <= 3 else "campaign"

    @property
    def total_minutes(self) -> int:
        return self.sessions * self.minutes

    @property
    def moments(self) -> int:
        if self.span == "campaign":
            return rounded_up(self.sessions * 3, 2)
        return rounded_up(self.total_minutes * 3, 60 if self.span == "one_shot" else 120)

    @property
    def interval(self) -> int:
        """Minutes of play between advances, or 0 when each session's end advances the clock."""
        return {"one_shot": 30, "series": 60, "campaign": 0}[self.span]

    @property
    def advances(self) -> int:
        return self.advances_every(self.interval)

    def advances_every(self, interval: int) -> int:
        return self.total_minutes // interval if interval else self.sessions

    @property
    def suggests_softer(self) -> bool:
        return self.span != "campaign" and self.total_minutes < 180


def restored_by_rewind(span: Span, left: int) -> int:
    """Moments that a rewind gives back for the minutes left, or in a campaign the sessions left."""
    if span == "campaign":
        return left
    return rounded_up(left, 30 if span == "one_shot" else 60)
