"""A list that grows for months, with its older items packed in pages so that a tap never pays for them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Annotated, Any, ClassVar, Generic, Protocol, Self, TypeVar

from knell.groundwork.codec import decode, encode, to_text
from knell.groundwork.errors import Malformed
from knell.groundwork.limits import PAGE_BYTES, SHELVED, Between, Count
from knell.groundwork.packing import pack, parse, unpack


class Shelved(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=Shelved)


def fingerprint(text: str) -> str:
    """A short name for this exact text."""
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Page:
    """Packed items, whose ids lie from `low` to `high`."""

    low: Count
    high: Count
    count: Annotated[int, Between(1, 1000)]
    packed: Annotated[str, Between(1, PAGE_BYTES)]

    @cached_property
    def text(self) -> str:
        return to_text(encode(self))

    @cached_property
    def name(self) -> str:
        return fingerprint(self.text)

    @classmethod
    def read(cls, name: str, text: str) -> Self:
        """From storage. It keeps both, so that the next save need not work them out again."""
        page = decode(cls, parse(text, "A page of the save"), "page")
        vars(page).update(name=name, text=text)
        return page


Pages = Annotated[tuple[Page, ...], Between(0, SHELVED)]


def _page_of(items: tuple[Shelved, ...]) -> Page:
    ids = [item.id for item in items]
    return Page(min(ids), max(ids), len(ids), pack(to_text(encode(items))))


@lru_cache(maxsize=256)
def _opened(page: Page, kind: type) -> tuple[Any, ...]:
    data = unpack(page.packed, "A page of the save", PAGE_BYTES)
    if not isinstance(data, list) or len(data) != page.count:
        raise Malformed("A page of the save is damaged.")
    return tuple(decode(kind, item, "page") for item in data)


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """Packed `pages`, then `recent` items. A subclass gives the type of `recent` and the size of a page."""

    pages: Pages = ()
    recent: tuple[T, ...] = ()
    holds: ClassVar[type]
    page_size: ClassVar[int]

    def __len__(self) -> int:
        return sum(page.count for page in self.pages) + len(self.recent)

    def __iter__(self) -> Iterator[T]:
        for page in self.pages:
            yield from _opened(page, self.holds)
        yield from self.recent

    def __reversed__(self) -> Iterator[T]:
        yield from reversed(self.recent)
        for page in reversed(self.pages):
            yield from reversed(_opened(page, self.holds))

    def add(self, *items: T) -> Self:
        recent, size = self.recent + items, self.page_size
        # A quarter of a page stays open, as the table screen shows the latest items.
        packed = max(0, len(recent) - size // 4) // size * size
        pages = tuple(_page_of(recent[at : at + size]) for at in range(0, packed, size))
        return replace(self, pages=self.pages + pages, recent=recent[packed:])

    def find(self, wanted: int) -> T | None:
        return next((item for _, items in self._holding(wanted) for item in items if item.id == wanted), None)

    def put(self, wanted: int, new: T | None) -> Self:
        """Replace the item with that id, or with None remove it."""
        for at, items in self._holding(wanted):
            kept = tuple(each for item in items if (each := new if item.id == wanted else item) is not None)
            if at is None:
                return replace(self, recent=kept)
            page = (_page_of(kept),) if kept else ()
            return replace(self, pages=self.pages[:at] + page + self.pages[at + 1 :])
        return self

    def unpacked(self) -> Self:
        return replace(self, pages=(), recent=tuple(self))

    def _holding(self, wanted: int) -> Iterator[tuple[int | None, tuple[T, ...]]]:
        if any(item.id == wanted for item in self.recent):
            yield None, self.recent
        for at, page in enumerate(self.pages):
            if page.low <= wanted <= page.high:
                items = _opened(page, self.holds)
                if any(item.id == wanted for item in items):
                    yield at, items
