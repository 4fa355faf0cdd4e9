"""What is seen, heard and announced when something happens."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from knell.game.campaign import Campaign
from knell.moves import Outcome
from knell.state.journal import Entry
from knell.state.plan import SECOND
from knell_web.device import Chime, Device
from knell_web.shell.state import Flash, State
from knell_web.ui.counts import counted

_SHOWN = 5 * SECOND


def as_of(campaign: Campaign, now: int) -> Campaign:
    """A follower's picture of the campaign, with the timer run on for show."""
    return replace(campaign, timer=campaign.timer.at(max(now, campaign.timer.seen)))


def _occasion(outcome: Outcome, *, for_players: bool) -> tuple[Chime, str, str] | None:
    """The words for the clock are safe for the players, and an eruption is never shown to them."""
    by_kind: dict[str, Entry] = {entry.kind: entry for entry in outcome.entries}
    tolls = [entry for entry in outcome.entries if entry.kind == "toll"]
    if "doom" in by_kind:
        return "doom", "The Doom has come", "No moments are left."
    if tolls:
        gone = counted(tolls[0].before - tolls[-1].after, "moment")
        return "toll", "The clock tolls", f"{gone} gone, {tolls[-1].after} left."
    if outcome.tolled:
        return "toll", "The clock tolls", "It waits to be rolled."
    if "erupted" in by_kind and not for_players:
        return "eruption", "It erupts", by_kind["erupted"].names[0]
    return None


def _rest_ended(before: Campaign, after: Campaign) -> bool:
    rests = after.story.clock.rests if after.story.clock else ()
    now = after.timer.steady_time
    return any(max(before.timer.steady_time, now - 90 * SECOND) < rest.ends <= now for rest in rests)


class Herald:
    """`sentence` puts a journal entry into words."""

    def __init__(self, state: State, device: Device, sentence: Callable[[Entry], str]) -> None:
        self.state = state
        self.device = device
        self.sentence = sentence

    def mark(self, before: Campaign, outcome: Outcome, *, silent: bool = False) -> None:
        state = self.state
        for_players = state.route.for_players
        occasion = _occasion(outcome, for_players=for_players) if outcome.entries or outcome.tolled else None
        if not occasion and _rest_ended(before, outcome.campaign):
            occasion = ("rest", "The rest is over", "")
        said = [] if for_players else [self.sentence(entry) for entry in outcome.entries[-8:]]
        if occasion:
            chime, title, detail = occasion
            state.occasion = Flash(chime, title, state.now + _SHOWN, detail)
            said = said or [f"{title}. {detail}"]
            if not (silent or state.settings.muted):
                self.device.ring(chime)
        if outcome.campaign.timer.away and not before.timer.away:
            said.append("The timer ran unseen past a toll, and waits for the Guide.")
        if said:
            self.device.page.announce(" ".join(said))

    def mark_news(self, before: Campaign, after: Campaign) -> None:
        """Show what another window has just played. That window rings."""
        news = takewhile(lambda entry: entry.id > before.story.last_id, reversed(after.story.journal.recent))
        self.mark(before, Outcome(after, tuple(news)[::-1]), silent=True)
