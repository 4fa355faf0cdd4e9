"""What the players may see. Their view is drawn from this alone, so no secret can reach it."""

from typing import NamedTuple

from knell.game.campaign import Campaign
from knell.state.plan import MINUTE

VAGUE_STEPS = 6


class OpenOmen(NamedTuple):
    name: str
    face: int
    resolved: bool


class PlayersView(NamedTuple):
    """`until_toll` is in milliseconds and `burning` in thousandths of the interval; None when not shown."""

    title: str
    clues: tuple[str, ...]
    doom: str = ""
    phase: str = ""
    moments: int = 0
    moments_left: int = 0
    omens: tuple[OpenOmen, ...] = ()
    paused: bool = False
    waiting: bool = False
    until_toll: int | None = None
    burning: int | None = None


def players_view(campaign: Campaign) -> PlayersView:
    story, timer, clock = campaign.story, campaign.timer, campaign.story.clock
    clues = sorted((clue for engine in story.threats.live for clue in engine.clues), key=lambda clue: clue.id)
    view = PlayersView(story.about.name, tuple(clue.words for clue in clues if story.options.players_clues))
    if clock is None:
        return view
    view = view._replace(
        doom=clock.doom,
        phase=clock.phase,
        moments=clock.moments,
        moments_left=clock.moments_left,
        omens=tuple(OpenOmen(omen.name, omen.face, omen.resolved) for omen in clock.omens if not omen.hidden),
        paused=clock.live and clock.timed and not timer.running,
        waiting=bool(timer.away or clock.advances_due(timer.played)),
    )
    if not (clock.live and clock.timed) or story.options.players_time == "none":
        return view
    left = clock.next_deadline(timer.played) - timer.played
    burning = min(1000, left * 1000 // (clock.interval * MINUTE))
    if story.options.players_time == "exact":
        return view._replace(until_toll=left, burning=burning)
    return view._replace(burning=max(1, -(-burning * VAGUE_STEPS // 1000)) * 1000 // VAGUE_STEPS)
