"""A clock and its Omens before play."""

from dataclasses import dataclass
from typing import Annotated

from knell.groundwork.limits import OMEN_STEPS, OMENS, Between, Line, Minutes, Moments, Name, Prose
from knell.state.plan import Plan

StepLines = Annotated[tuple[Line, ...], Between(0, OMEN_STEPS)]


@dataclass(frozen=True)
class OmenSetup:
    """An Omen before play. Its `description` is the Guide's, and its `steps` are the ways in which it gets worse."""

    name: Name = ""
    description: Prose = ""
    secret: bool = False
    for_players: Prose = ""
    steps: StepLines = ()


@dataclass(frozen=True)
class ClockSetup:
    """A clock before play. `moments` and `interval` are house rules; None follows the plan."""

    doom: Name = ""
    plan: Plan = Plan()
    moments: Moments | None = None
    interval: Minutes | None = None
    softer: bool = False
    omens: Annotated[tuple[OmenSetup, ...], Between(0, OMENS)] = (OmenSetup(),) * 3

    @property
    def stock(self) -> int:
        return self.moments or self.plan.moments

    @property
    def minutes_between(self) -> int:
        """Minutes of play between advances, or 0 in a game with no timer."""
        return self.plan.interval and (self.interval or self.plan.interval)

    @property
    def house_rules(self) -> bool:
        return (self.stock, self.minutes_between) != (self.plan.moments, self.plan.interval)
