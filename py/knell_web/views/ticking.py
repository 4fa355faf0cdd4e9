"""The figures that change every second, which are redrawn without the rest of the page."""

from knell.projections.players import players_view
from knell.state.clock import Rest
from knell.state.plan import MINUTE, SECOND
from knell_web.state import State
from knell_web.words.counts import countdown


def resting(state: State) -> list[tuple[Rest, int]]:
    """Each rest that is still running, with its milliseconds left."""
    clock, now = state.game.story.clock, state.game.timer.steady_time
    return [(rest, rest.ends - now) for rest in clock.rests if rest.ends > now] if clock else []


def figures(state: State) -> dict[str, str | float]:
    campaign = state.campaign
    clock = campaign.story.clock if campaign else None
    if not (campaign and clock and clock.live):
        return {}
    live: dict[str, str | float] = {f"rest-{rest.id}": countdown(left) for rest, left in resting(state)}
    if state.route.for_players:
        view = players_view(campaign)
        live |= {} if view.until_toll is None else {"countdown": countdown(view.until_toll)}
        return live | ({} if view.burning is None else {"burning": view.burning / 1000})
    if clock.timed:
        left = clock.next_deadline(campaign.timer.played) - campaign.timer.played
        live |= {"countdown": countdown(left), "burning": round(min(1, left / (clock.interval * MINUTE)), 3)}
    return live


def shape(state: State) -> object:
    """What must be the same for a tick to leave the page alone."""
    campaign = state.campaign
    shown = (state.toast, state.occasion, state.following, state.unsaved, id(state.listing))
    if campaign is None:
        return shown
    timer, clock = campaign.timer, campaign.story.clock
    due = (clock.advances_due(timer.played), len(resting(state)), state.now // MINUTE) if clock else None
    return shown, id(campaign.story), timer.running, bool(timer.away), timer.played // MINUTE, due


def until_next_second(state: State) -> int:
    """Ticks fall just after the countdown changes, so that it never skips or repeats a figure."""
    campaign = state.campaign
    if campaign and campaign.story.clock and campaign.timer.running:
        return (campaign.story.clock.next_toll - campaign.timer.played - 1) % SECOND + 1
    return SECOND
