"""The Guide's control of play time: starting, pausing, mending, and ending a session."""

from dataclasses import replace
from typing import Annotated, Literal

from knell.clock.advancing import advance_off_schedule, require_no_question, set_moments_left, toll
from knell.game import queue
from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import FORGOTTEN_MINUTES, MOMENTS, SESSION_MINUTES, Between, Count
from knell.groundwork.typed_numbers import length_in_words
from knell.state.clock import Clock
from knell.state.plan import MINUTE
from knell.state.timer import LONG_ABSENCE, Away

Answer = Literal["kept_playing", "break", "partly", "session_ended"]


def _timed(turn: Turn, clock: Clock) -> Clock:
    if not clock.timed:
        raise Refused("This game has no timer: the clock advances when a session ends.")
    require_no_question(turn)
    return clock


def likely_answer(away: Away) -> Answer:
    return "session_ended" if away.length >= LONG_ABSENCE else "kept_playing"


@move("")
def start(turn: Turn) -> None:
    _timed(turn, turn.live_clock)
    if turn.timer.running:
        raise Refused("The timer is already running.")
    turn.timer = replace(turn.timer, running=True)


@move("")
def pause(turn: Turn) -> None:
    if not turn.timer.running:
        raise Refused("The timer is not running.")
    turn.timer = turn.timer.paused()


@move("Move the next toll")
def move_toll(turn: Turn, later: Annotated[int, Between(-SESSION_MINUTES, SESSION_MINUTES)]) -> None:
    """Put the next toll so many minutes later, or with a negative number sooner."""
    clock = _timed(turn, turn.live_clock)
    if not later:
        raise Refused("Move the toll by at least one minute.")
    # Play time never goes back into an earlier session; the deadline takes up the rest.
    back = min(later * MINUTE, max(0, turn.timer.played - clock.session_began))
    turn.timer = turn.timer.moved(-back)
    turn.set_clock(
        next_toll=clock.next_toll + later * MINUTE - back,
        tolls=tuple(replace(each, fell=max(0, each.fell - back)) for each in clock.tolls),
    )
    turn.log("time", after=later)


@move("Mend a forgotten pause")
def stopped_ago(turn: Turn, minutes: Annotated[int, Between(1, FORGOTTEN_MINUTES)]) -> None:
    """Pause, go back, and take back the tolls of those minutes, even one that brought the Doom."""
    clock = _timed(turn, turn.clock if turn.clock.phase == "doom" else turn.live_clock)
    timer = turn.timer.paused()
    this_session = timer.played - clock.session_began
    back = minutes * MINUTE - (timer.steady_time - timer.paused_at)
    if back <= 0 or this_session <= 0:
        raise Refused("The timer was not running then, so there is nothing to take back.")
    if back >= this_session + MINUTE:
        raise Refused(f"The timer has run for only {length_in_words(this_session // MINUTE)} this session.")
    turn.timer = replace(timer.moved(-min(back, this_session)), paused_at=max(0, timer.paused_at - back))
    kept = tuple(each for each in clock.tolls if each.fell <= turn.timer.played)
    taken_back = clock.tolls[len(kept) :]
    left = min(MOMENTS, clock.moments_left + sum(each.took for each in taken_back))
    if not left:
        raise Refused("No toll fell in those minutes, so the Doom would still have arrived.")
    if taken_back:
        omens = tuple(replace(omen, face=0) for omen in clock.omens)
        turn.set_clock(phase="live", tolls=kept, next_toll=taken_back[0].deadline, omens=omens)
        set_moments_left(turn, left)
        queue.drop_bound_checks(turn, {each.deadline for each in taken_back})
    turn.log("stopped", text=length_in_words(minutes), before=clock.moments_left, after=left)


@move("Say what happened while away")
def answer_away(turn: Turn, answer: Answer, minutes: Count = 0) -> None:
    away = turn.timer.away
    if away is None:
        raise Refused("No deadline was missed.")
    counted = {"kept_playing": away.length, "partly": minutes * MINUTE}.get(answer, 0)
    if counted >= away.length + MINUTE:
        raise Refused(f"The timer ran unseen for only {length_in_words(away.length // MINUTE)}.")
    counted = min(counted, away.length)
    turn.timer = replace(turn.timer.moved(counted - away.length), away=None)
    if answer != "kept_playing":
        turn.timer = replace(turn.timer, running=False, paused_at=away.since + turn.timer.set_back + counted)
    turn.log("away", how=answer, before=away.length // MINUTE, after=counted // MINUTE)
    while counted and turn.app_dice and turn.clock.advances_due(turn.timer.played):
        toll(turn)
    if answer == "session_ended":
        end_session(turn)


@move("End the session")
def end_session(turn: Turn) -> None:
    require_no_question(turn)
    turn.timer = turn.timer.paused()
    clock, played = turn.story.clock, turn.timer.played
    minutes = max(0, played - clock.session_began) // MINUTE if clock and clock.timed else 0
    if clock and clock.phase != "closed":
        if clock.live and not clock.timed:
            advance_off_schedule(turn, "")
        turn.set_clock(sessions_done=clock.sessions_done + 1, session_began=played, tolls=(), rests=())
    turn.log("session", before=minutes, after=turn.clock.xp(played) if clock else 0)
    turn.set(session=turn.story.session + 1)
