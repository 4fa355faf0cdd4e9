"""Clues and events with the words that were typed on them, which lie in the campaign's margins, outside undo."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from knell.game.campaign import Campaign
from knell.game.turn import Turn
from knell.state.journal import Entry
from knell.state.threats import Clue, Engine, Threats, Veil
from knell.state.writing import Writing


class Spot(NamedTuple):
    """Where words are jotted. Undoing what they are `on` makes a passage of them."""

    on: int
    part: str

    def words(self, writing: Writing, stored: str = "") -> str:
        typed = writing.jotted(self.on, self.part)
        return stored if typed is None else typed


def reading_spot(clue: Clue) -> Spot:
    return Spot(clue.id, "reading")


def truth_spot(clue: Clue) -> Spot:
    return Spot(clue.erupted_in or clue.id, f"truth:{clue.id}")


def event_spot(engine: Engine, part: str = "account") -> Spot:
    """`part` may also be one of the five answers that a write-up once came in."""
    return Spot((engine.event and engine.event.entry) or engine.id, part)


def line_spot(entry: Entry) -> Spot:
    return Spot(entry.id, "line")


def write_line(turn: Turn, line: str) -> None:
    """On the entry that was just logged."""
    if line.strip():
        turn.writing = turn.writing.jot(*line_spot(turn.entries[-1]), line.strip())


def holders(threats: Threats, wanted: int) -> Iterator[tuple[Engine | Veil, Clue]]:
    """A fusion leaves a clue with several threats. This gives each with its copy, from the latest back to the first."""
    veiled = [(threats.veil, clue) for clue in threats.veil.clues if clue.id == wanted] if threats.veil else []
    if not any(clue.ownerless for _, clue in veiled):
        for engine in chain(threats.live, reversed(threats.spent)):
            if clue := next((each for each in engine.clues if each.id == wanted), None):
                yield engine, clue
                if clue.origin == engine.id:
                    break
    yield from veiled


def with_readings(writing: Writing, clue: Clue) -> Clue:
    reading = reading_spot(clue).words(writing, clue.reading)
    return replace(clue, reading=reading, final_reading=truth_spot(clue).words(writing, clue.final_reading))


def clue_as_read(campaign: Campaign, wanted: int) -> Clue | None:
    return next((with_readings(campaign.writing, clue) for _, clue in holders(campaign.story.threats, wanted)), None)


def threat_as_told(campaign: Campaign, wanted: int) -> Engine | None:
    engine, writing = campaign.story.threats.find(wanted), campaign.writing
    if engine is None:
        return None
    if event := engine.event:
        stored = event.answers | {"account": event.account}
        told = {part: event_spot(engine, part).words(writing, text) for part, text in stored.items()}
        event = replace(event, **told)  # type: ignore[arg-type]
    return replace(engine, event=event, clues=tuple(with_readings(writing, clue) for clue in engine.clues))


def line_on(campaign: Campaign, entry: Entry) -> str:
    """The deed that earned a point or an answer, or how two threats got in each other's way."""
    return line_spot(entry).words(campaign.writing)
