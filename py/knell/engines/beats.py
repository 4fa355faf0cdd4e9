"""What calls for a Doom Check: beats, the player's demand, and Player Pressure."""

from typing import Literal

from knell.game import queue
from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count
from knell.state.threats import Check, Engine

Beat = Literal["scene", "time", "rest", "objective"]


def require_free(turn: Turn) -> None:
    queue.require_idle(turn)
    if turn.story.clock and turn.story.clock.phase == "doom":
        raise Refused("The Doom has arrived. Choose an ending first.")
    if not turn.threats.live:
        raise Refused("No threat is in play. Add one first.")


def _pressed(turn: Turn, engine: int | None) -> Engine:
    if not turn.story.options.pressure:
        raise Refused("Player Pressure is switched off.")
    return turn.live_engine(engine or turn.threats.primary)


@move("Beat")
def beat(turn: Turn, kind: Beat = "scene") -> None:
    require_free(turn)
    threats = turn.threats
    due = [engine for engine in threats.live if threats.beats_until_check(engine) == 1]
    turn.set_threats(beats=threats.beats + 1)
    turn.log("beat", how=kind)
    for engine in sorted(due, key=lambda engine: engine.id != threats.primary):
        if engine.skips_next:
            turn.log("skipped", turn.set_engine(engine.id, skips_next=False))
        else:
            queue.join(turn, Check(engine.id))


@move("Call for a check")
def check_now(turn: Turn, engine: Count) -> None:
    require_free(turn)
    queue.join(turn, Check(turn.live_engine(engine).id, "demand"))


@move("Reckless act")
def act_recklessly(turn: Turn, engine: Count | None = None) -> None:
    require_free(turn)
    pressed = _pressed(turn, engine)
    queue.join(turn, Check(pressed.id, "reckless"))
    turn.log("pressure", pressed, how="reckless")


@move("Defensive preparation")
def prepare(turn: Turn, engine: Count | None = None) -> None:
    pressed = _pressed(turn, engine)
    if pressed.skips_next:
        raise Refused("Its next check is already skipped, and skips do not stack.")
    turn.log("pressure", turn.set_engine(pressed.id, skips_next=True), how="prepared")
