"""The small steps by which an older document is brought up to date. None changes what it is given."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from knell.game.campaign import Campaign, Story
from knell.groundwork.codec import decode_changed, encode
from knell.groundwork.differences import patched, way_back
from knell.groundwork.errors import Malformed
from knell.groundwork.packing import parse
from knell.groundwork.shelf import Shelf, shelves_of, with_shelves
from knell.groundwork.versions import Document
from knell.state.step import Step


def name_pages_by_shelf(record: Document) -> Document:
    """Save 1 to 2: any number of shelves, where there were two."""
    return record | {"pages": {"story.journal": record["journal_pages"], "story.threats.spent": record["spent_pages"]}}


def name_steps_by_move(record: Document) -> Document:
    """Save 1 to 2. An old step has only its label, which `Step.label` gives back as it is."""
    campaign = dict(record["campaign"])
    for side in campaign.keys() & {"undo", "redo"}:
        campaign[side] = [
            {"move" if name == "label" else name: value for name, value in step.items()} for step in campaign[side]
        ]
    return record | {"campaign": campaign}


def steps_by_id(campaign: Campaign) -> Campaign:
    """Save 1 to 2, once its pages are at hand: steps named a shelf's items by their places, and now by their ids."""
    undo, redo = (tuple(_retraced(campaign.story, steps))[::-1] for steps in (campaign.undo, campaign.redo))
    return replace(campaign, undo=undo, redo=redo)


def pack_by_size(campaign: Campaign) -> Campaign:
    """Save 1 to 2, once its steps are by id: pages were filled by count, however long their entries."""
    return with_shelves(campaign, {path: _by_size(shelf) for path, shelf in shelves_of(campaign).items()})


def _by_size(shelf: Shelf[Any]) -> Shelf[Any]:
    return type(shelf)().add(*shelf) if any(len(page.packed) > 16_000 for page in shelf.pages) else shelf.add()


def _retraced(story: Story, steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in reversed(steps):
        try:
            before = decode_changed(story, patched(encode(story), parse(step.changes, "The undo history")), "story")
            changes = way_back(story, before)
        except Malformed:
            return  # The steps behind a damaged one could never be reached.
        yield replace(step, changes=changes)
        story = before
