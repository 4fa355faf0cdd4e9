"""The story in reading order: the journal's entries with the passages between them, cut into scenes."""

from collections.abc import Iterator
from heapq import merge
from typing import NamedTuple

from knell.game.campaign import Campaign
from knell.state.journal import Entry
from knell.state.writing import Passage
from knell.story.passages import note_as_passage, starts_private
from knell.story.scenes import scenes_ended

Item = Passage | Entry


class Scene(NamedTuple):
    """`opened_by` is the id of the entry that ended the scene before. A closed scene's own end is its last item."""

    number: int
    opened_by: int
    title: str
    items: tuple[Item, ...]
    closed: bool


def _place(item: Item) -> tuple[int, int]:
    return (item.after, 1) if isinstance(item, Passage) else (item.id, 0)


def _backwards(campaign: Campaign) -> Iterator[Item]:
    story, writing = campaign.story, campaign.writing
    adopted = {each.note for each in writing.adopted}
    if writing.unfinished.strip():
        private = starts_private(story, writing)
        yield Passage(0, writing.unfinished, story.last_id, campaign.last_played, story.session, private)
    both: list[Iterator[Item]] = [reversed(story.journal), reversed(writing.passages)]
    for item in merge(*both, key=_place, reverse=True):
        if isinstance(item, Passage) or item.kind != "note":
            yield item
        elif item.id not in adopted:
            yield note_as_passage(item, story)


def scenes_backwards(campaign: Campaign) -> Iterator[Scene]:
    """Newest first, opening no more pages than are read. The unfinished paragraph is the passage with id 0."""
    last = number = scenes_ended(campaign.story.journal) + 1
    items: list[Item] = []

    def scene(opened_by: int) -> Scene:
        title = campaign.writing.jotted(opened_by, "title") or ""
        return Scene(number, opened_by, title.strip(), tuple(reversed(items)), number < last)

    for item in _backwards(campaign):
        if isinstance(item, Entry) and item.ends_scene:
            yield scene(item.id)
            number, items = number - 1, []
        items.append(item)
    yield scene(0)


def scenes(campaign: Campaign) -> list[Scene]:
    return list(scenes_backwards(campaign))[::-1]


def flow(campaign: Campaign) -> Iterator[Item]:
    return reversed(list(_backwards(campaign)))
