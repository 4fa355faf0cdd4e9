"""Engines, their clues and events, and the queue of what waits for the player."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from knell.groundwork.limits import (
    CLUES,
    ENGINES,
    OMENS,
    QUEUE,
    SHELVED,
    Between,
    Count,
    Faces,
    Millis,
    Name,
    Prose,
    Rating,
    Words,
)
from knell.groundwork.shelf import Shelf
from knell.state.engine_setup import Every
from knell.state.pace import Pace
from knell.tables.table import ClueTable

MOST_POINTS = 5
ARC_POINTS = 2

# The kinds of journal entry that the engines write.
ThreatKind = Literal[
    "engine", "arc", "beat", "pressure", "skipped", "passed", "failed", "clue", "reading", "earned", "spent",
    "erupted", "write_up", "twist", "response", "primary", "rating", "declined", "fusion", "soft", "hard", "total",
]  # fmt: skip
Nature = Literal["", "literal", "symbolic", "misleading"]
Subject = Literal["", "person", "place", "faction", "method"]
Aspect = Literal["", "timing", "intent", "means"]
Cause = Literal["beat", "demand", "reckless", "omen"]
Trigger = Literal["eruption", "peak", "overlap"]
Modifier = Annotated[int, Between(-20, 20)]
Target = Annotated[int, Between(0, 40)]
Ids = Annotated[tuple[Count, ...], Between(0, SHELVED)]


@dataclass(frozen=True)
class Clue:
    """A noun and a verb, with the player's readings. `twist` is its die in Obvious, Other, Outlandish."""

    id: Count
    noun: Words
    verb: Words
    origin: Count
    origin_name: Name
    echo: bool = False
    reading: Prose = ""
    nature: Nature = ""
    subject: Subject = ""
    aspect: Aspect = ""
    twist: Annotated[int, Between(0, 6)] = 0
    final_reading: Prose = ""

    @property
    def words(self) -> str:
        return f"{self.noun} {self.verb}".rstrip()

    def overlaps(self, other: "Clue") -> bool:
        if self.words.casefold() == other.words.casefold():
            return True
        pairs = bool(self.verb and other.verb)
        return pairs and (
            self.noun.casefold() == other.noun.casefold() or self.verb.casefold() == other.verb.casefold()
        )


@dataclass(frozen=True)
class Event:
    """An eruption's write-up, and the first response to it."""

    arc: Count
    deflected: Literal["", "soften", "redirect"] = ""
    who: Prose = ""
    what: Prose = ""
    when: Prose = ""
    where: Prose = ""
    how: Prose = ""
    advantage: bool = False
    response: Faces = ()
    modifier: Modifier = 0
    target: Target = 8

    @property
    def response_total(self) -> int:
        return sum(sorted(self.response)[-2:]) + self.modifier

    @property
    def answers(self) -> dict[str, str]:
        return {"who": self.who, "what": self.what, "when": self.when, "where": self.where, "how": self.how}


@dataclass(frozen=True)
class Engine:
    """One hidden threat. As a secondary it is checked when the count of beats, modulo `every`, is `turn`."""

    id: Count
    name: Name
    table: ClueTable
    doom_rating: Rating
    kind: Name = ""
    pace: Pace = Pace()
    split: bool = False
    every: Every = 2
    turn: Every = 0
    fate: Literal["live", "erupted", "fused", "retired"] = "live"
    clues: Annotated[tuple[Clue, ...], Between(0, CLUES)] = ()
    checks: Count = 0
    successes: Count = 0
    skips_next: bool = False
    costly: bool = False
    omens: Annotated[tuple[Count, ...], Between(0, OMENS)] = ()
    adds_omen: bool = False
    takes_moment: bool = False
    # Engines with which it has had its offer at DR 8, and one id for each fusion check rolled.
    peaked_with: Ids = ()
    rolled_with: Ids = ()
    # What it absorbed or was born of, and what it became.
    came_from: Annotated[tuple[Name, ...], Between(0, CLUES)] = ()
    ancestors: Ids = ()
    became: Name = ""
    event: Event | None = None

    @property
    def next_twist(self) -> Clue | None:
        """The oldest clue still to be tested. A 6 ends the testing."""
        if any(clue.twist == 6 for clue in self.clues):
            return None
        return next((clue for clue in self.clues if not clue.twist), None)


@dataclass(frozen=True)
class Check:
    """A Doom Check: `ready` to roll, owed a `clue`, or `failed` and open to Deflect."""

    engine: Count
    cause: Cause = "beat"
    stage: Literal["ready", "clue", "failed"] = "ready"
    eased: Annotated[int, Between(0, 1000)] = 0
    shifted: bool = False
    faces: Faces = ()
    clues_owed: Annotated[int, Between(0, 2)] = 0
    overlaps: Ids = ()
    # The deadline whose toll called it, so that taking back the toll takes back the check.
    toll: Millis = 0
    tagged: ClassVar[bool] = True


@dataclass(frozen=True)
class Eruption:
    """An event on the workbench."""

    engine: Count
    tagged: ClassVar[bool] = True


@dataclass(frozen=True)
class Fusion:
    """A fusion check on offer, or its result awaiting a choice. After an eruption, `first` is the spent engine."""

    first: Count
    second: Count
    triggers: Annotated[tuple[Trigger, ...], Between(1, 3)]
    stage: Literal["offer", "soft", "hard", "total"] = "offer"
    faces: Faces = ()
    was_primary: bool = False
    tagged: ClassVar[bool] = True

    @property
    def after_eruption(self) -> bool:
        return "eruption" in self.triggers


Question = Check | Eruption | Fusion


@dataclass(frozen=True)
class SpentEngines(Shelf[Engine]):
    """Engines that erupted, fused or were retired, in the order they went."""

    recent: Annotated[tuple[Engine, ...], Between(0, SHELVED)] = ()
    holds: ClassVar[type] = Engine
    page_size: ClassVar[int] = 8


@dataclass(frozen=True)
class Threats:
    """All the engines of a campaign, and the points that they share."""

    live: Annotated[tuple[Engine, ...], Between(0, ENGINES)] = ()
    spent: SpentEngines = SpentEngines()
    primary: Count = 0
    points: Annotated[int, Between(0, MOST_POINTS)] = 0
    arc: Count = 0
    beats: Count = 0
    queue: Annotated[tuple[Question, ...], Between(0, QUEUE)] = ()

    @property
    def question(self) -> Question | None:
        return self.queue[0] if self.queue else None

    def find_live(self, wanted: int) -> Engine | None:
        return next((engine for engine in self.live if engine.id == wanted), None)

    def find(self, wanted: int) -> Engine | None:
        return self.find_live(wanted) or self.spent.find(wanted)

    def __getitem__(self, wanted: int) -> Engine:
        """An engine that the state itself names, and so must exist."""
        if (engine := self.find(wanted)) is None:
            raise KeyError(wanted)
        return engine

    def others(self, engine: int) -> tuple[Engine, ...]:
        return tuple(other for other in self.live if other.id != engine)

    def awaits_check(self, engine: int) -> bool:
        return any(isinstance(each, Check) and each.engine == engine for each in self.queue)

    def beats_until_check(self, engine: Engine) -> int | None:
        """Beats until its next turn, or None when it is checked only on demand."""
        if engine.id == self.primary:
            return 1
        return (engine.turn - self.beats - 1) % engine.every + 1 if engine.every else None
