"""What the player has typed. It lies outside the story, so that undo never takes words away."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from knell.groundwork.limits import SHELVED, Between, Count, Millis, Name
from knell.groundwork.shelf import Shelf

PASSAGE = 100_000
LISTED = 300
ANNOTATION = 2_000
# A note in the journal is read as the passage whose id is this much above its own.
FIRST_NOTE = 500_000_000

Text = Annotated[str, Between(0, PASSAGE)]
Annotation = Annotated[str, Between(0, ANNOTATION)]


@dataclass(frozen=True)
class Passage:
    """Some Markdown, which stands in the story `after` the journal's entries up to that id."""

    id: Count
    text: Text
    after: Count = 0
    at: Millis = 0
    session: Count = 1
    private: bool = False


@dataclass(frozen=True)
class Passages(Shelf[Passage]):
    """In reading order, so `after` never falls."""

    recent: Annotated[tuple[Passage, ...], Between(0, SHELVED)] = ()
    holds: ClassVar[type] = Passage
    page_size: ClassVar[int] = 200

    def following(self, wanted: int) -> int:
        """The id of the passage after that one, or 0."""
        later = 0
        for each in reversed(self):
            if each.id == wanted:
                break
            later = each.id
        return later

    def placing(self, passage: Passage, ahead_of: int = 0) -> Self:
        """Ahead of that passage if the two follow the same entry, and otherwise last of those that do."""
        following = self.find(ahead_of) if ahead_of else None
        if following is None or following.after != passage.after:
            following = None
            for each in reversed(self):
                if each.after <= passage.after:
                    break
                following = each
        return self.splice(following.id, passage, following) if following else self.add(passage)


@dataclass(frozen=True)
class Placed:
    """Where a step of undo puts a passage: `after` an entry and `ahead_of` a passage, or with None out of the story.

    While a passage is out of the story, the step holds it as `removed`.
    """

    passage: Count
    after: Count | None = None
    ahead_of: Count = 0
    removed: Passage | None = None


@dataclass(frozen=True)
class Jotting:
    part: Name
    text: Text


@dataclass(frozen=True)
class Margin:
    """The words typed on the clue or journal entry with this id. The first scene's title is on 0."""

    id: Count
    jottings: Annotated[tuple[Jotting, ...], Between(0, SHELVED)] = ()


@dataclass(frozen=True)
class Margins(Shelf[Margin]):
    recent: Annotated[tuple[Margin, ...], Between(0, SHELVED)] = ()
    holds: ClassVar[type] = Margin
    page_size: ClassVar[int] = 128


@dataclass(frozen=True)
class Loose:
    """A passage that was a jotting until what it was typed `on` was undone. Redo puts it back."""

    passage: Count
    on: Count
    part: Name


@dataclass(frozen=True)
class Adopted:
    """A note of the journal, and the passage that has taken its place since it was first changed on the page."""

    note: Count
    passage: Count


@dataclass(frozen=True)
class Listed:
    """One of the People, or a Thread."""

    name: Name
    note: Annotation = ""
    struck: bool = False
    id: Count = 0


Listing = Annotated[tuple[Listed, ...], Between(0, LISTED)]


@dataclass(frozen=True)
class Writing:
    """`unfinished` is the paragraph being typed at the end, and `private` is the writer's choice for it, if any."""

    passages: Passages = Passages()
    margins: Margins = Margins()
    unfinished: Text = ""
    private: bool | None = None
    people: Listing = ()
    threads: Listing = ()
    adopted: Annotated[tuple[Adopted, ...], Between(0, SHELVED)] = ()
    loose: Annotated[tuple[Loose, ...], Between(0, SHELVED)] = ()
    last_id: Count = 0

    def current_id(self, passage: int) -> int:
        return next((each.passage for each in self.adopted if FIRST_NOTE + each.note == passage), passage)

    def jotted(self, on: int, part: str) -> str | None:
        margin = self.margins.find(on)
        return next((each.text for each in margin.jottings if each.part == part), None) if margin else None

    def jot(self, on: int, part: str, text: str) -> Self:
        if self.jotted(on, part) == text:
            return self
        old = self.margins.find(on)
        others = tuple(each for each in old.jottings if each.part != part) if old else ()
        new = Margin(on, (*others, Jotting(part, text)))
        return replace(self, margins=self.margins.put(on, new) if old else self.margins.add(new))

    def adding(self, passage: Passage, ahead_of: int = 0) -> Self:
        """With a new passage, which is given the next id."""
        passages = self.passages.placing(replace(passage, id=self.last_id + 1), ahead_of)
        return replace(self, passages=passages, last_id=self.last_id + 1)
