"""The journal: every roll and change as data, for the view to put into words."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from knell.groundwork.limits import OMENS, PROSE, SHELVED, Between, Count, Faces, Millis, Name
from knell.groundwork.shelf import Shelf
from knell.state.clock import ClockKind
from knell.state.threats import ThreatKind

Kind = Literal[ClockKind, ThreatKind, "began", "note", "session", "settings"]
CLOCK_KINDS = frozenset(get_args(ClockKind))
THREAT_KINDS = frozenset(get_args(ThreatKind))

Figure = Annotated[int, Between(-(10**9), 10**9)]


@dataclass(frozen=True)
class Entry:
    """One thing that happened. `docs/formats.md` gives each kind's use of the fields."""

    id: Count
    kind: Kind
    at: Millis
    session: Count = 1
    how: Name = ""
    names: Annotated[tuple[Name, ...], Between(0, OMENS)] = ()
    threats: Annotated[tuple[Count, ...], Between(0, 3)] = ()
    text: Annotated[str, Between(0, 6 * PROSE)] = ""
    faces: Faces = ()
    sides: Annotated[int, Between(4, 20)] = 6
    before: Figure = 0
    after: Figure = 0
    clue: Count = 0
    omens: Annotated[tuple[Count, ...], Between(0, OMENS)] = ()
    minutes: Count = 0


@dataclass(frozen=True)
class Journal(Shelf[Entry]):
    """All entries, oldest first."""

    recent: Annotated[tuple[Entry, ...], Between(0, SHELVED)] = ()
    holds: ClassVar[type] = Entry
    page_size: ClassVar[int] = 48
