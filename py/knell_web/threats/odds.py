"""A threat's odds, put where the player decides."""

from knell.odds.chance import percent
from knell.odds.engine import can_erupt, clue_odds, failure_chance
from knell.state.pace import Pace
from knell_web.ui.charts import RARE, bars, grouped
from knell_web.ui.nodes import Node, h

_MOST_CLUE_BARS = 60


def risk(pace: Pace, doom_rating: int) -> str:
    return percent(failure_chance(pace, doom_rating))


def next_check(pace: Pace, doom_rating: int) -> str:
    if not can_erupt(pace, doom_rating):
        return "can never erupt at this pace"
    if not failure_chance(pace, doom_rating):
        return "safe at the next check"
    return f"{risk(pace, doom_rating)} to erupt at the next check"


def clue_forecast(pace: Pace, doom_rating: int, successes: int, title: str) -> Node:
    odds = clue_odds(pace, doom_rating, successes)
    if odds is None:
        return h("p.hint", "At this pace it can never erupt: its dice cannot roll below the highest Doom Rating.")
    summary = [h("b", f"{odds.mean:,.1f}"), " on average"]
    last = odds.quantile(RARE.opposite)
    if last > _MOST_CLUE_BARS:
        return h("p.hint", f"{title}: ", summary, f", and more than {odds.median:,} about half of the time.")

    def label(low: int, high: int, or_fewer: bool) -> str:
        return f"≤ {high}" if or_fewer else str(high) if low == high else f"{low}–{high}"

    shown = grouped(odds, last, label, most=8)
    more = odds.more_than(last)
    return h("div.of-clues", bars(title, summary, [*shown, ("more", more, False)] if more else shown))
