"""A campaign is a story, which undo restores exactly, and a timer, which it leaves alone."""

from dataclasses import dataclass
from typing import Annotated

from knell.clock.state import Clock
from knell.clock.timer import Away, Timer
from knell.engines.state import Threats
from knell.journal import Journal
from knell.limits import PAGE_BYTES, UNDO_DEPTH, Between, Count, Millis, Name
from knell.preset import About, Options

Token = Annotated[str, Between(1, 64)]


@dataclass(frozen=True)
class Story:
    """Everything that a move can change, but for play time. Omens, engines, clues and entries share `last_id`."""

    about: About = About()
    options: Options = Options()
    clock: Clock | None = None
    threats: Threats = Threats()
    journal: Journal = Journal()
    session: Count = 1
    last_id: Count = 0


@dataclass(frozen=True)
class Step:
    """How to undo or redo one move: the story's differences as JSON, and what becomes of play time."""

    label: Name
    changes: Annotated[str, Between(0, PAGE_BYTES)]
    moves_time: Annotated[int, Between(-(10**14), 10**14)] = 0
    restores_time: Millis | None = None
    # The missed-deadline question that the move answered.
    answered: Away | None = None
    # If the timer is still in the pause that began at `pause_from`, that pause began at `pause_to` instead.
    pause_from: Millis = 0
    pause_to: Millis = 0


Steps = Annotated[tuple[Step, ...], Between(0, UNDO_DEPTH)]


@dataclass(frozen=True)
class Campaign:
    """One game. `preset` is the fingerprint of the preset that it began from."""

    id: Token
    seed: Token
    story: Story
    timer: Timer = Timer()
    undo: Steps = ()
    redo: Steps = ()
    preset: Name = ""
    last_played: Millis = 0
