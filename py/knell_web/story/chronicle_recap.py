"""One session as the players saw it, for the Guide to paste in their chat."""

from knell.game.campaign import Campaign
from knell.projections.chronicle import Edition, chronicle, standing_of
from knell_web.story.chronicle_book import as_markdown
from knell_web.story.chronicle_markup import text
from knell_web.story.chronicle_words import standing_in_words


def players_recap(campaign: Campaign, session: int) -> str:
    """The latest to have been played ends with how things stand."""
    told = as_markdown(chronicle(campaign, Edition(session=session))._replace(author=""))
    standing = standing_in_words(standing_of(campaign)) if session >= campaign.story.session - 1 else []
    recap = f"{told}\n{text(' '.join(standing))}\n" if standing else told
    # Discord pings a whole server for these, escaped or not.
    return recap.replace("@everyone", "@\u200beveryone").replace("@here", "@\u200bhere")
