"""The odds, put where the Guide decides. None of it is ever shown to the players."""

from itertools import groupby

from knell.odds.chance import percent
from knell.odds.outlook import Outlook, outlook
from knell.state.clock import Clock
from knell.state.plan import MINUTE
from knell_web.shell.state import State
from knell_web.ui.charts import RARE, Bar, bars, grouped
from knell_web.ui.counts import duration, time_of_day
from knell_web.ui.nodes import Node, h


def _by_session(ahead: Outlook) -> list[Bar]:
    odds = ahead.odds
    sessions = groupby(range(odds.least, min(ahead.planned, odds.most or 0) + 1), ahead.session_of)
    spans = [(session, list(advances)) for session, advances in sessions]
    return [(f"Session {session}", odds.between(each[0], each[-1]), True) for session, each in spans]


def landing(ahead: Outlook, starts: int | None, twelve_hour: bool = False) -> list[Bar]:
    """By time of day from the wall time `starts`, by time played when that is None, or by session."""
    odds, clock = ahead.odds, ahead.clock
    last = min(ahead.planned, odds.quantile(RARE.opposite))

    def at(_: int, advance: int, or_sooner: bool) -> str:
        wait = ahead.play_until(advance)
        when = (
            "{}:{:02}".format(*divmod(wait // MINUTE, 60))
            if starts is None
            else time_of_day(starts + wait, twelve_hour)
        )
        return f"by {when}" if or_sooner else when

    def in_sessions(first: int, final: int, or_sooner: bool) -> str:
        low, high = ahead.session_of(first), ahead.session_of(final)
        return f"by no. {high}" if or_sooner else f"no. {high}" if low == high else f"{low}–{high}"

    if clock.timed and 1 < clock.plan.sessions - clock.sessions_done <= 6:
        shown, last = _by_session(ahead), ahead.planned
    elif last >= odds.least:
        shown = grouped(
            odds, last, at if clock.timed and clock.plan.sessions - clock.sessions_done <= 1 else in_sessions
        )
    else:
        shown = []
    later = odds.more_than(last)
    return [*shown, ("later", later, False)] if later else shown


def forecast(ahead: Outlook, title: str, starts: int | None, twelve_hour: bool = False) -> Node:
    summary = [h("b", percent(ahead.within_plan), data_testid="within-plan"), " by the planned end"]
    if not ahead.clock.timed:
        title = title.replace("When", "In which session")
    return bars(title, summary, landing(ahead, starts, twelve_hour))


def doom_forecast(state: State, clock: Clock) -> Node:
    ahead = outlook(clock, state.game.timer.played)
    return forecast(ahead, "When the Doom lands", state.now, state.abilities.twelve_hour)


def span_of(clock: Clock, advances: float) -> str:
    """So many advances, as play time or as sessions."""
    if clock.timed:
        return duration(round(advances * clock.interval) * MINUTE)
    return f"{advances:.1f} sessions"


def worth_of_resolving(state: State, clock: Clock) -> str:
    """The same for every Omen in play, as their dice are alike."""
    if not clock.in_play:
        return ""
    played = state.game.timer.played
    now, then = outlook(clock, played), outlook(clock, played, fewer_omens=1)
    gained = span_of(clock, then.odds.mean - now.odds.mean)
    return f"Resolving it buys ≈{gained} · Doom by the end {percent(now.within_plan)} → {percent(then.within_plan)}"
