"""The Doom Check, and the spends that bend it."""

from dataclasses import replace
from typing import Literal

from knell.engines.clues import draw_clue
from knell.engines.events import erupt
from knell.engines.points import cost, pay
from knell.engines.roster import newly_peaked, tidy
from knell.game import queue
from knell.game.turn import Turn, move
from knell.groundwork.dice import handful
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count
from knell.state.threats import Check, Engine, Fusion, Threats, Trigger


def shift_targets(threats: Threats, engine: int) -> tuple[Engine, ...]:
    """The other live engines whose Doom Rating is the lowest of all, or tied for it."""
    lowest = min(each.doom_rating for each in threats.live)
    return tuple(other for other in threats.others(engine) if other.doom_rating == lowest)


def _finish(turn: Turn, check: Check) -> None:
    """Follow a check with one fusion offer for each pair that met a trigger."""
    met: dict[Trigger, tuple[int, ...]] = {"peak": tuple(newly_peaked(turn, check.engine)), "overlap": check.overlaps}
    offers = [
        Fusion(check.engine, other.id, triggers)
        for other in turn.threats.others(check.engine)
        if (triggers := tuple(trigger for trigger, engines in met.items() if other.id in engines))
    ]
    queue.follow_with(turn, *offers)


def _succeed(turn: Turn, check: Check, clues: int) -> None:
    queue.follow_with(turn, replace(check, stage="clue", clues_owed=clues))
    for _ in range(clues if turn.app_dice else 0):
        roll_clue(turn)


@move("Roll a clue")
def roll_clue(turn: Turn) -> None:
    check = queue.in_hand(turn, Check, "clue")
    clue = draw_clue(turn, turn.live_engine(check.engine))
    overlaps = [other.id for other in turn.threats.others(check.engine) if any(map(clue.overlaps, other.clues))]
    check = replace(check, clues_owed=check.clues_owed - 1, overlaps=(*check.overlaps, *overlaps))
    if check.clues_owed > 0:
        queue.follow_with(turn, check)
        return
    engine = turn.live_engine(check.engine)
    rating = engine.pace.after_success(engine.doom_rating, engine.successes + 1)
    turn.set_engine(engine.id, successes=engine.successes + 1, doom_rating=rating)
    turn.entries[-1] = replace(turn.entries[-1], before=engine.doom_rating, after=rating)
    _finish(turn, check)


@move("Doom Check")
def roll_check(turn: Turn) -> None:
    check = queue.in_hand(turn, Check, "ready")
    engine = turn.live_engine(check.engine)
    faces = turn.roll(handful(f"check:{engine.id}:{engine.checks}", engine.pace.dice, engine.pace.sides))
    engine = turn.set_engine(engine.id, checks=engine.checks + 1)
    against = engine.doom_rating - check.eased
    passed = sum(faces) >= against
    outcome: Literal["passed", "failed"] = "passed" if passed else "failed"
    turn.log(outcome, engine, how=check.cause, faces=faces, sides=engine.pace.sides, before=against)
    if passed:
        _succeed(turn, replace(check, faces=faces), 1)
    elif turn.threats.points >= cost("deflect", engine):
        queue.follow_with(turn, replace(check, stage="failed", faces=faces))
    else:
        erupt(turn, engine)


@move("All the checks")
def roll_all(turn: Turn) -> None:
    """Roll the waiting checks in order, stopping only at a decision."""
    if not turn.app_dice:
        raise Refused("With table dice, each check is entered in turn.")
    roll_check(turn)
    while isinstance(check := turn.threats.question, Check) and check.stage == "ready":
        tidy(turn)
        roll_check(turn)


@move("Shift")
def shift(turn: Turn, to: Count) -> None:
    check = queue.in_hand(turn, Check, "ready")
    if check.shifted:
        raise Refused("A check can be shifted only once.")
    if check.eased:
        raise Refused("Shift comes before any other spend.")
    target = next((each for each in shift_targets(turn.threats, check.engine) if each.id == to), None)
    if target is None:
        raise Refused("It needs another threat with the lowest Doom Rating.")
    pay(turn, "shift", turn.live_engine(check.engine), target)
    queue.follow_with(turn, replace(check, engine=to, shifted=True))


@move("Ease")
def ease(turn: Turn) -> None:
    check = queue.in_hand(turn, Check, "ready")
    pay(turn, "ease", turn.live_engine(check.engine))
    queue.follow_with(turn, replace(check, eased=check.eased + 1))


@move("Foresee")
def foresee(turn: Turn) -> None:
    check = queue.in_hand(turn, Check, "ready")
    pay(turn, "foresee", turn.live_engine(check.engine))
    _succeed(turn, check, 2)


@move("Deflect")
def deflect(turn: Turn, how: Literal["delay", "soften", "redirect"]) -> None:
    check = queue.in_hand(turn, Check, "failed")
    engine = turn.live_engine(check.engine)
    pay(turn, "deflect", engine, text=how)
    if how == "delay":
        _finish(turn, check)
    else:
        erupt(turn, engine, how)


@move("Eruption")
def let_erupt(turn: Turn) -> None:
    erupt(turn, turn.live_engine(queue.in_hand(turn, Check, "failed").engine))
