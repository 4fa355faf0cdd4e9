"""Drawing clues, and the player's readings of them."""

from dataclasses import replace
from typing import Any

from knell.engines import secret
from knell.engines.readings import Spot, holders, reading_spot, truth_spot, with_readings
from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count, Prose
from knell.state.threats import VEILED, Aspect, Clue, Engine, Nature, Subject, Veil
from knell.tables.sources import Drawn, draw


def roll_words(turn: Turn, holder: Engine | Veil, run: str) -> Drawn:
    return draw(holder.table, run, turn.roll_more, split=holder.split)


def _found(turn: Turn, holder: Engine | Veil, run: str, *owner: Engine) -> Clue:
    drawn = roll_words(turn, holder, run)
    echo = any(each.words.casefold() == drawn.words.casefold() for each in holder.clues)
    origin, name = (owner[0].id, owner[0].name) if owner else (VEILED, "")
    clue = Clue(turn.new_id(), drawn.noun, drawn.verb, origin, name, echo, verb_first=drawn.verb_first)
    turn.log("clue", *owner, how="echo" if echo else "", text=clue.words, faces=drawn.faces, clue=clue.id)
    return clue


def draw_clue(turn: Turn, engine: Engine) -> Clue:
    own = sum(clue.origin == engine.id for clue in engine.clues)
    clue = _found(turn, engine, f"clue:{engine.id}:{own}", engine)
    turn.set_engine(engine.id, clues=(*engine.clues, clue))
    return clue


def draw_ownerless_clue(turn: Turn) -> None:
    """From the arc's own run of dice, so that undoing a Shift cannot show whose check it was."""
    veil = secret.veil_of(turn)
    clue = _found(turn, veil, f"veil:{veil.number}:clue:{len(veil.clues)}")
    secret.set_veil(turn, clues=(*veil.clues, clue))
    secret.own_clue(turn, clue.id)


def put_clue(turn: Turn, holder: Engine | Veil, clue: Clue) -> None:
    clues = tuple(clue if each.id == clue.id else each for each in holder.clues)
    if isinstance(holder, Veil):
        secret.set_veil(turn, clues=clues)
    else:
        turn.set_engine(holder.id, clues=clues)


def change_clue(turn: Turn, wanted: int, **changes: Any) -> None:
    """Wherever it shows."""
    for holder, clue in list(holders(turn.threats, wanted)):
        put_clue(turn, holder, replace(clue, **changes))


def overwrite(turn: Turn, spot: Spot, text: str | None) -> None:
    """What a move writes would otherwise be hidden by words that were typed there before."""
    if text is not None and turn.writing.jotted(*spot) is not None:
        turn.writing = turn.writing.jot(*spot, text)


@move("Reading of a clue")
def read_clue(
    turn: Turn,
    clue: Count,
    engine: Count = VEILED,
    reading: Prose | None = None,
    nature: Nature | None = None,
    subject: Subject | None = None,
    aspect: Aspect | None = None,
    final_reading: Prose | None = None,
) -> None:
    """Set the parts that are given, and leave the others. The clue alone is enough to name."""
    copies = list(holders(turn.threats, clue))
    owners = [holder for holder, _ in copies if isinstance(holder, Engine)]
    if not copies or (engine and all(owner.id != engine for owner in owners)):
        raise Refused("That threat has no such clue.")
    if final_reading and not any(owner.event for owner in owners):
        raise Refused("The final reading waits for the event.")
    parts = {"reading": reading, "nature": nature, "subject": subject, "aspect": aspect, "final_reading": final_reading}
    given: dict[str, Any] = {part: text for part, text in parts.items() if text is not None}
    old = with_readings(turn.writing, copies[0][1])
    change_clue(turn, clue, **given)
    overwrite(turn, reading_spot(old), reading)
    overwrite(turn, truth_spot(old), final_reading)
    if (new := replace(old, **given)) != old:
        how, said = ("final", new.final_reading) if new.final_reading != old.final_reading else ("", new.reading)
        prompts = filter(None, (new.nature, new.subject, new.aspect))
        turn.log("reading", *owners[:1], how=how, text=said, parts=(new.words, *prompts), clue=clue)
