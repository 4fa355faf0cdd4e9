"""Why a toll rings and then waits for a tap."""

from typing import Literal

from knell.game.campaign import Campaign

Hold = Literal["", "overtime", "redo", "table_dice", "already_due"]


def why_held(campaign: Campaign, since: int) -> Hold:
    """Why the next toll is not rolled by itself, or "" if it is. `since` is the play time when last in view."""
    clock = campaign.story.clock
    if clock is None or not clock.live:
        return ""
    if clock.timed and not clock.owed and clock.next_toll > clock.session_ends:
        return "overtime"  # The room may be empty.
    if campaign.story.options.table_dice:
        return "table_dice"
    if campaign.redo:
        return "redo"
    return "already_due" if clock.advances_due(since) else ""
