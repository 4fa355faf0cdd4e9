"""A campaign's set-up, with no progress and no seed: what a link carries."""

from dataclasses import dataclass
from typing import Annotated, Literal

from knell.clock.plan import Plan
from knell.engines.pace import STANDARD, Pace
from knell.limits import ENGINES, OMENS, WEB_ADDRESS, Between, Minutes, Moments, Name, Prose
from knell.tables.table import ClueTable

BuiltIn = Literal["default", "dark-fantasy", "starfaring", "court-intrigue", "disaster"]
Every = Annotated[int, Between(0, 20)]
TimeShown = Literal["exact", "vague", "none"]
WebAddress = Annotated[str, Between(0, WEB_ADDRESS)]


@dataclass(frozen=True)
class Options:
    """How this table plays. `twists` is Obvious, Other, Outlandish."""

    table_dice: bool = False
    pressure: bool = False
    twists: bool = False
    foresight: bool = True
    players_time: TimeShown = "exact"
    players_clues: bool = False


@dataclass(frozen=True)
class OmenSetup:
    """An Omen before play."""

    name: Name = ""
    description: Prose = ""
    secret: bool = False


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


@dataclass(frozen=True)
class EngineSetup:
    """An engine before play. `omens` are places in the clock's list; `every` 0 means only on demand."""

    name: Name = ""
    kind: Name = ""
    pace: Pace = STANDARD
    table: BuiltIn | ClueTable = "default"
    split: bool = False
    every: Every = 2
    omens: Annotated[tuple[Annotated[int, Between(0, OMENS - 1)], ...], Between(0, OMENS)] = ()
    adds_omen: bool = False
    takes_moment: bool = False


@dataclass(frozen=True)
class About:
    """What a campaign says of itself. `notes` are for the Guide alone."""

    title: Name = ""
    author: Name = ""
    link: WebAddress = ""
    premise: Prose = ""
    notes: Prose = ""

    @property
    def name(self) -> str:
        return self.title or "Untitled campaign"


@dataclass(frozen=True)
class Preset:
    """A whole set-up. The first engine is the primary."""

    about: About = About()
    clock: ClockSetup | None = None
    engines: Annotated[tuple[EngineSetup, ...], Between(0, ENGINES)] = ()
    options: Options = Options()
