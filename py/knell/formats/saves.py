"""A save: one small record, which names the packed pages that are stored beside it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from knell.formats.envelope import opened, sealed
from knell.game.campaign import Campaign, Story
from knell.game.consistency import check_campaign
from knell.groundwork.codec import decode, encode, to_text
from knell.groundwork.errors import Malformed
from knell.groundwork.limits import SHELVED, UNDO_SAVED, Between, Count, Millis, Name
from knell.groundwork.packing import parse
from knell.groundwork.shelf import Page, fingerprint
from knell.state.clock import MomentsLeft, Phase

PageNames = Annotated[tuple[Name, ...], Between(0, SHELVED)]


@dataclass(frozen=True)
class Summary:
    """Enough to list a campaign without reading all of it."""

    title: Name
    last_played: Millis
    session: Count
    preset: Name = ""
    phase: Literal["", Phase] = ""
    moments: MomentsLeft = 0
    moments_left: MomentsLeft = 0
    threats: Count = 0


class Save(NamedTuple):
    """A campaign as stored. `owner` is the window that wrote this `revision`."""

    campaign: Campaign
    owner: str
    revision: int


def summary_of(campaign: Campaign) -> Summary:
    story = campaign.story
    summary = Summary(
        story.about.name, campaign.last_played, story.session, campaign.preset, threats=len(story.threats.live)
    )
    if clock := story.clock:
        return replace(summary, phase=clock.phase, moments=clock.moments, moments_left=clock.moments_left)
    return summary


def pages_of(story: Story) -> tuple[Page, ...]:
    return story.journal.pages + story.threats.spent.pages


def _with_pages(story: Story, journal: tuple[Page, ...], spent: tuple[Page, ...]) -> Story:
    threats = replace(story.threats, spent=replace(story.threats.spent, pages=spent))
    return replace(story, journal=replace(story.journal, pages=journal), threats=threats)


def write_record(save: Save) -> str:
    campaign, story = save.campaign, save.campaign.story
    bare = replace(
        campaign, story=_with_pages(story, (), ()), undo=campaign.undo[-UNDO_SAVED:], redo=campaign.redo[-UNDO_SAVED:]
    )
    record = sealed(
        "save",
        owner=save.owner,
        revision=save.revision,
        summary=encode(summary_of(campaign)),
        journal_pages=[page.name for page in story.journal.pages],
        spent_pages=[page.name for page in story.threats.spent.pages],
        campaign=encode(bare),
    )
    return to_text(record)


def _record(text: str) -> dict[str, object]:
    return opened(parse(text, "The save"), "save", "The save")


def read_summary(text: str) -> Summary:
    return decode(Summary, _record(text).get("summary"), "save.summary")


def read_record(text: str, page_text: Callable[[str], str | None], *, salvage: bool = False) -> Save:
    """`page_text` fetches a page by name. With `salvage`, damaged pages and the undo history are left out."""
    record = _record(text)

    def pages(field: str) -> tuple[Page, ...]:
        whole = []
        for name in decode(PageNames, record.get(field), f"save.{field}"):
            stored = page_text(name) or ""
            if fingerprint(stored) == name:
                whole.append(Page.read(name, stored))
            elif not salvage:
                raise Malformed("A page of the save is missing or damaged.")
        return tuple(whole)

    campaign = decode(Campaign, record.get("campaign"), "save.campaign")
    campaign = replace(campaign, story=_with_pages(campaign.story, pages("journal_pages"), pages("spent_pages")))
    check_campaign(campaign)
    return Save(
        replace(campaign, undo=(), redo=()) if salvage else campaign,
        decode(Name, record.get("owner"), "save.owner"),
        decode(Count, record.get("revision"), "save.revision"),
    )
