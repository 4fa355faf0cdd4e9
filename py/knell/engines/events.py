"""An eruption: its write-up, the testing of its clues, and the first response."""

from dataclasses import replace
from itertools import takewhile
from typing import Literal

from knell.clock.advancing import take_moments
from knell.clock.omens import omen_arises
from knell.engines.clues import put_clue
from knell.engines.points import pay
from knell.engines.roster import shelve, tidy
from knell.game import queue
from knell.game.turn import Turn, move
from knell.groundwork.dice import Die, handful
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count, Prose
from knell.state.threats import Engine, Eruption, Event, Fusion, Modifier, Target


def erupt(turn: Turn, engine: Engine, deflected: Literal["", "soften", "redirect"] = "") -> None:
    was_primary = engine.id == turn.threats.primary
    shelve(turn, engine, fate="erupted", event=Event(turn.threats.arc, deflected))
    turn.log("erupted", engine, how=deflected, after=len(engine.clues))
    # Tidying points the offer at the primary, or drops it when no other engine is live.
    queue.follow_with(turn, Eruption(engine.id), Fusion(engine.id, 0, ("eruption",), was_primary=was_primary))
    tidy(turn)
    if engine.adds_omen and turn.has_live_clock:
        omen_arises(turn, engine.name)
    if engine.takes_moment and turn.has_live_clock:
        take_moments(turn, 1, "moments", text=f"{engine.name} erupted")


def _erupted(turn: Turn, wanted: int) -> tuple[Engine, Event]:
    engine = turn.threats.find(wanted)
    if engine is None or engine.event is None:
        raise Refused("That threat has not erupted.")
    return engine, engine.event


def _unanswered(turn: Turn, wanted: int) -> tuple[Engine, Event]:
    engine, event = _erupted(turn, wanted)
    if event.response:
        raise Refused("The first response has already been rolled.")
    return engine, event


@move("Write up the event")
def write_event(
    turn: Turn,
    engine: Count,
    who: Prose | None = None,
    what: Prose | None = None,
    when: Prose | None = None,
    where: Prose | None = None,
    how: Prose | None = None,
) -> None:
    """Set the answers that are given, and leave the others."""
    spent, old = _erupted(turn, engine)
    given = {"who": who, "what": what, "when": when, "where": where, "how": how}
    new = replace(old, **{name: text for name, text in given.items() if text is not None})  # type: ignore[arg-type]
    if new == old:
        return
    turn.set_engine(engine, event=new)
    # A write-up is saved field by field, and reads best as one entry.
    lately = takewhile(lambda entry: entry.threats == (engine,), reversed(turn.story.journal))
    if last := next((entry for entry in lately if entry.kind == "write_up"), None):
        turn.set(journal=turn.story.journal.put(last.id, None))
    turn.log("write_up", spent, text="\n".join(f"{name.title()}: {text}" for name, text in new.answers.items() if text))


@move("Test a clue")
def twist_clue(turn: Turn, engine: Count) -> None:
    """Obvious, Other, Outlandish, for the oldest clue not yet tested."""
    spent, _ = _erupted(turn, engine)
    if not turn.story.options.twists:
        raise Refused("Obvious, Other, Outlandish is switched off.")
    if (clue := spent.next_twist) is None:
        raise Refused("No clue is left to test.")
    faces = turn.roll((Die(f"twist:{engine}:{clue.id}", label=clue.words),))
    put_clue(turn, spent, replace(clue, twist=faces[0]))
    turn.log("twist", spent, text=clue.words, faces=faces, clue=clue.id)


@move("Advantage")
def buy_advantage(turn: Turn, engine: Count) -> None:
    spent, event = _unanswered(turn, engine)
    if event.advantage:
        raise Refused("You already have advantage.")
    if event.arc != turn.threats.arc:
        raise Refused("That event belongs to an earlier arc.")
    pay(turn, "advantage", spent)
    turn.set_engine(engine, event=replace(event, advantage=True))


@move("Set up the response")
def aim_response(turn: Turn, engine: Count, modifier: Modifier = 0, target: Target = 8) -> None:
    _, event = _unanswered(turn, engine)
    turn.set_engine(engine, event=replace(event, modifier=modifier, target=target))


@move("Response roll")
def respond(turn: Turn, engine: Count) -> None:
    spent, event = _unanswered(turn, engine)
    event = replace(event, response=turn.roll(handful(f"response:{engine}", 3 if event.advantage else 2)))
    turn.set_engine(engine, event=event)
    turn.log("response", spent, faces=event.response, before=event.target, after=event.response_total)


@move("Leave the event")
def leave_event(turn: Turn) -> None:
    queue.in_hand(turn, Eruption)
    queue.follow_with(turn)
