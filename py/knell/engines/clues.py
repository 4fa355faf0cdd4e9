"""Drawing clues, and the player's readings of them."""

from dataclasses import replace

from knell.game.turn import Turn, move
from knell.groundwork.dice import Die
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count, Prose
from knell.state.threats import Aspect, Clue, Engine, Nature, Subject
from knell.tables.table import row_of

_WHOLE = ("Tens", "Units")
_SPLIT = ("Noun, tens", "Noun, units", "Verb, tens", "Verb, units")


def draw_clue(turn: Turn, engine: Engine) -> Clue:
    own = sum(clue.origin == engine.id for clue in engine.clues)
    labels = _SPLIT if engine.split else _WHOLE
    faces = turn.roll(tuple(Die(f"clue:{engine.id}:{own}:{at}", label=label) for at, label in enumerate(labels)))
    noun, verb = engine.table.nouns[row_of(*faces[:2])], engine.table.verbs[row_of(*faces[-2:])]
    clue = Clue(turn.new_id(), noun, verb, engine.id, engine.name)
    clue = replace(clue, echo=any(each.words.casefold() == clue.words.casefold() for each in engine.clues))
    turn.set_engine(engine.id, clues=(*engine.clues, clue))
    turn.log("clue", engine, how="echo" if clue.echo else "", text=clue.words, faces=faces, clue=clue.id)
    return clue


def put_clue(turn: Turn, engine: Engine, clue: Clue) -> None:
    turn.set_engine(engine.id, clues=tuple(clue if each.id == clue.id else each for each in engine.clues))


@move("Reading of a clue")
def read_clue(
    turn: Turn,
    engine: Count,
    clue: Count,
    reading: Prose | None = None,
    nature: Nature | None = None,
    subject: Subject | None = None,
    aspect: Aspect | None = None,
    final_reading: Prose | None = None,
) -> None:
    """Set the parts that are given, and leave the others."""
    holder = turn.threats.find(engine)
    old = next((each for each in holder.clues if each.id == clue), None) if holder else None
    if holder is None or old is None:
        raise Refused("That threat has no such clue.")
    if final_reading and holder.event is None:
        raise Refused("The final reading waits for the event.")
    new = replace(
        old,
        reading=old.reading if reading is None else reading,
        nature=old.nature if nature is None else nature,
        subject=old.subject if subject is None else subject,
        aspect=old.aspect if aspect is None else aspect,
        final_reading=old.final_reading if final_reading is None else final_reading,
    )
    if new != old:
        put_clue(turn, holder, new)
        prompts = ", ".join(filter(None, (new.nature, new.subject, new.aspect)))
        said = " ".join(filter(None, (new.final_reading or new.reading, prompts and f"({prompts})")))
        turn.log("reading", holder, how="final" if new.final_reading else "", text=f"{new.words}: {said}", clue=clue)
