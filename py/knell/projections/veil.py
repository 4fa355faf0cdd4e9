"""A campaign as its player may see it, while Knell keeps a secret from them."""

from dataclasses import replace

from knell.game.campaign import Campaign


def as_seen(campaign: Campaign) -> Campaign:
    """Without the secret, the seed that foretells it, or the undo history that records it.

    `why_not` and `dice_wanted` answer for this as for the whole campaign. It is for drawing, never for play or saving.
    """
    threats = campaign.story.threats
    if threats.veil is None:
        return campaign
    story = replace(campaign.story, threats=replace(threats, veil=replace(threats.veil, secret=None)))
    undo, redo = (tuple(replace(step, changes="") for step in steps[-1:]) for steps in (campaign.undo, campaign.redo))
    return replace(campaign, story=story, seed="veiled", undo=undo, redo=redo)
