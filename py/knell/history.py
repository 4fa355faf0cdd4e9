"""Undo and redo."""

from dataclasses import replace

from knell.campaign import Campaign, Step, Story
from knell.clock.timer import IN_VIEW, Away, Timer
from knell.codec import decode_changed, encode, to_text
from knell.consistency import check_story
from knell.differences import differences, patched
from knell.errors import Refused
from knell.limits import UNDO_DEPTH
from knell.packing import parse


def _way_back(now: Story, before: Story) -> str:
    return to_text(differences(encode(now), encode(before)))


def stopped_with_clock(timer: Timer, story: Story) -> Timer:
    """The timer runs, and asks its question, only for a live clock."""
    clock = story.clock
    return timer if clock and clock.live and clock.timed else timer.reset_to(timer.vouched)


def remember(before: Campaign, after: Campaign, label: str, *, is_ending: bool) -> Campaign:
    """Add the step that undoes `after`. Both timers are as of the same instant."""
    step = Step(
        label,
        _way_back(after.story, before.story),
        moves_time=0 if is_ending else before.timer.played - after.timer.played,
        restores_time=before.timer.played if is_ending else None,
        answered=None if after.timer.away else before.timer.away,
    )
    if not after.timer.running and after.timer.paused_at != (paused_at := before.timer.paused().paused_at):
        step = replace(step, pause_from=after.timer.paused_at, pause_to=paused_at)
    return replace(after, undo=(*before.undo, step)[-UNDO_DEPTH:], redo=())


def _take(campaign: Campaign, step: Step) -> tuple[Campaign, Step]:
    """Take a step, and give the one that leads back."""
    changed = patched(encode(campaign.story), parse(step.changes, "The undo history"))
    story = decode_changed(campaign.story, changed, "story")
    check_story(story)
    old = campaign.timer
    timer = old.moved(step.moves_time) if step.restores_time is None else old.reset_to(step.restores_time)
    if timer.paused_at == step.pause_from:
        timer = replace(timer, paused_at=step.pause_to)
    back = replace(step, changes=_way_back(story, campaign.story), pause_from=step.pause_to, pause_to=step.pause_from)
    if step.restores_time is None:
        back = replace(back, moves_time=old.played - timer.played)
    else:
        back = replace(back, restores_time=old.vouched)
    return replace(campaign, story=story, timer=timer), back


def undo(campaign: Campaign) -> Campaign:
    if not campaign.undo:
        raise Refused("There is nothing to undo.")
    after, back = _take(campaign, campaign.undo[-1])
    timer = after.timer
    if back.answered:
        still_open = timer.away.length if timer.away else 0
        timer = replace(timer, away=Away(back.answered.since, back.answered.length + still_open))
    redo = (*campaign.redo, back)[-UNDO_DEPTH:]
    return replace(after, timer=stopped_with_clock(timer, after.story), undo=campaign.undo[:-1], redo=redo)


def redo(campaign: Campaign) -> Campaign:
    if not campaign.redo:
        raise Refused("There is nothing to redo.")
    after, back = _take(campaign, campaign.redo[-1])
    timer, clock = after.timer, after.story.clock
    if back.answered and timer.away:
        # The old answer says nothing of a deadline missed since it was undone.
        since = Away(timer.away.since + back.answered.length, timer.away.length - back.answered.length)
        missed = clock and since.length > IN_VIEW and clock.deadlines_due(timer.played)
        timer = replace(timer, away=since if missed else None)
    undo = (*campaign.undo, back)[-UNDO_DEPTH:]
    return replace(after, timer=stopped_with_clock(timer, after.story), undo=undo, redo=campaign.redo[:-1])
