"""The clock and its Omens."""

from dataclasses import dataclass
from typing import Annotated, Literal

from knell.groundwork.limits import MOMENTS, OMENS, RESTS, SESSION_MINUTES, Between, Count, Millis, Moments, Name, Prose
from knell.state.plan import HOUR, MINUTE, Plan, Span

# The kinds of journal entry that the clock writes.
ClockKind = Literal[
    "clock", "toll", "waived", "death", "rest", "moments", "omen", "time", "stopped", "away", "plan", "fitted",
    "doom", "victory", "closed", "price", "rewind",
]  # fmt: skip
Phase = Literal["live", "doom", "victory", "closed"]
RestKind = Literal["short", "long", "recovery"]
Face = Annotated[int, Between(0, 6)]
MomentsLeft = Annotated[int, Between(0, MOMENTS)]
REST_MINUTES: dict[RestKind, int] = {"short": 2, "long": 5, "recovery": 5}
HITS_FROM = 5


@dataclass(frozen=True)
class Omen:
    """A subplot that hastens the Doom. `arisen` ones came of play, and are no part of the set-up."""

    id: Count
    name: Name
    description: Prose = ""
    secret: bool = False
    revealed: bool = False
    resolved: bool = False
    arisen: bool = False
    rolls: Count = 0
    face: Face = 0

    @property
    def hidden(self) -> bool:
        return self.secret and not self.revealed


@dataclass(frozen=True)
class Toll:
    """A settled deadline, kept for taking back. `fell` follows later adjustments of play time."""

    deadline: Millis
    fell: Millis
    took: MomentsLeft


@dataclass(frozen=True)
class Rest:
    """A rest that `ends` at a steady time."""

    id: Count
    kind: RestKind
    ends: Millis
    hero: Name = ""


@dataclass(frozen=True)
class Clock:
    """A stock of moments. Its times are play times; `interval` is in minutes, and 0 when there is no timer."""

    doom: Name
    plan: Plan
    span: Span
    interval: Annotated[int, Between(0, SESSION_MINUTES)]
    # The moments that the Guide chose, before any were given back.
    built_with: Moments
    moments: Moments
    moments_left: MomentsLeft
    softer: bool = False
    house_rules: bool = False
    phase: Phase = "live"
    omens: Annotated[tuple[Omen, ...], Between(0, OMENS)] = ()
    next_toll: Millis = 0
    # Advances that settle no deadline, waiting for table dice.
    owed: Count = 0
    tolls: Annotated[tuple[Toll, ...], Between(0, MOMENTS)] = ()
    rests: Annotated[tuple[Rest, ...], Between(0, RESTS)] = ()
    sessions_done: Count = 0
    session_began: Millis = 0
    # The play time at which the game ends, once a rewind or a refit has overruled the plan.
    replanned: Millis | None = None
    earlier_xp: Count = 0
    price: Face = 0
    price_rolls: Count = 0
    id: Count = 0

    @property
    def live(self) -> bool:
        return self.phase == "live"

    @property
    def timed(self) -> bool:
        return self.interval > 0

    @property
    def in_play(self) -> tuple[Omen, ...]:
        return tuple(omen for omen in self.omens if not omen.resolved)

    @property
    def plan_ends(self) -> int:
        return self.plan.total_minutes * MINUTE if self.replanned is None else self.replanned

    @property
    def session_ends(self) -> int:
        usual = self.session_began + self.plan.minutes * MINUTE
        if self.replanned is None or self.replanned <= self.session_began:
            return usual
        return self.replanned if self.sessions_done + 1 >= self.plan.sessions else min(usual, self.replanned)

    def deadlines_due(self, played: int) -> int:
        if not (self.live and self.timed) or played < self.next_toll:
            return 0
        return (played - self.next_toll) // (self.interval * MINUTE) + 1

    def advances_due(self, played: int) -> int:
        return self.owed + self.deadlines_due(played)

    def next_deadline(self, played: int) -> int:
        """The first deadline still ahead."""
        return self.next_toll + self.deadlines_due(played) * self.interval * MINUTE

    def plan_left(self, played: int) -> int:
        """Minutes that the plan still holds, or sessions in a game with no timer."""
        if self.timed:
            return max(0, (self.plan_ends - played + MINUTE // 2) // MINUTE)
        return max(0, self.plan.sessions - self.sessions_done)

    def xp(self, played: int) -> int:
        return self.earlier_xp + (3 * (played // HOUR) if self.timed else 12 * self.sessions_done)
