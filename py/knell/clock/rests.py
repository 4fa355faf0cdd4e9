"""Rests, which last real minutes while the clock runs on."""

from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import RESTS, Count, Name
from knell.state.clock import REST_MINUTES, Rest, RestKind
from knell.state.plan import MINUTE


@move("Rest")
def rest(turn: Turn, kind: RestKind, hero: Name = "") -> None:
    now = turn.timer.steady_time
    resting = tuple(each for each in turn.live_clock.rests if each.ends > now)
    if len(resting) >= RESTS:
        raise Refused(f"{RESTS} rests are already running.")
    turn.set_clock(rests=(*resting, Rest(turn.new_id(), kind, now + REST_MINUTES[kind] * MINUTE, hero)))
    turn.log("rest", how=kind, text=hero)


@move("Cut a rest short")
def cut_rest(turn: Turn, rest: Count) -> None:
    rests = turn.live_clock.rests
    if not any(each.id == rest and each.ends > turn.timer.steady_time for each in rests):
        raise Refused("That rest is already over.")
    turn.set_clock(rests=tuple(each for each in rests if each.id != rest))
    turn.log("rest", how="cut")
