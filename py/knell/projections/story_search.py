"""Finding words in the story. The query is bent to fit the text, since folding a long story would take seconds."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from knell.game.campaign import Campaign
from knell.projections.story import Item, Scene, scenes_backwards
from knell.state.writing import Margin, Passage

MOST_WORDS = 12
_BEFORE, _AFTER = 50, 110
_MARKS = "[\u0300-\u036f]*"


class Hit(NamedTuple):
    """`item` is None for a scene's title. The three texts are the words found, with some on either side."""

    scene: Scene
    item: Item | None
    before: str
    found: str
    after: str


def _bare(letter: str) -> str:
    # Й is a letter of its own, where Ё is often written as Е.
    return letter if letter == "й" else {"’": "'", "ς": "σ"}.get(letter) or normalize("NFD", letter)[0]


@cache
def _kin() -> dict[str, str]:
    """Each bare letter's forms, with and without accents, in both cases."""
    kin: dict[str, str] = {}
    for letter in map(chr, chain(range(0x20, 0x250), range(0x370, 0x500), range(0x1E00, 0x1F00), [0x2019])):
        bare = _bare(letter.lower()[0])
        kin[bare] = kin.get(bare, "") + letter
    return kin


def _pattern(word: str) -> str:
    forms = (_kin().get(_bare(letter), letter + letter.upper()[0]) for letter in word)
    return "".join(f"[{re.escape(each)}]{_MARKS}" for each in forms)


def patterns_of(query: str) -> list[str]:
    """One for each word, which finds it whatever its case or accents."""
    return [_pattern(word) for word in normalize("NFC", query).lower().split()[:MOST_WORDS]]


def _texts(margins: dict[int, Margin], scene: Scene, told: dict[int, str]) -> Iterator[tuple[Item | None, str]]:
    """Newest first. `told` gathers the readings and write-ups that the journal holds, by what they are about."""
    for item in reversed(scene.items):
        if isinstance(item, Passage):
            yield item, item.text
        elif item.kind in ("reading", "write_up"):
            told.setdefault(item.clue or sum(item.threats[:1]), " ".join((item.text, *item.parts)))
        elif item.stands_in_flow and not item.ends_scene:
            margin = margins.get(item.clue or item.id)
            about = item.clue or (sum(item.threats[:1]) if item.kind == "erupted" else 0)
            names = item.names if item.kind == "erupted" else ()
            jotted = [each.text for each in margin.jottings] if margin else []
            parts = (*names, item.text, *(item.roll.words if item.roll else ()), *jotted, told.get(about, ""))
            yield item, " · ".join(filter(None, parts))
    yield None, scene.title


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"[*_#>`]|\[\[|]]", "", text))


def _hit(scene: Scene, item: Item | None, found: re.Match[str]) -> Hit:
    text, start, end = found.string, *found.span()
    before, after = text[max(0, start - _BEFORE) : start], text[end : end + _AFTER]
    before = f"…{before.split(' ', 1)[-1]}" if start > _BEFORE else before
    after = f"{after.rsplit(' ', 1)[0]}…" if end + _AFTER < len(text) else after
    return Hit(scene, item, _tidy(before), found[0], _tidy(after))


def search(campaign: Campaign, query: str) -> Iterator[list[Hit]]:
    """Whatever holds all the words, newest first. It comes in small lots, so that a caller can stop to draw."""
    patterns = patterns_of(query)
    if not patterns:
        return
    words, phrase = [re.compile(each) for each in patterns], re.compile(r"\W+".join(patterns))
    told: dict[int, str] = {}
    margins: dict[int, Margin] = {}
    for margin in campaign.writing.margins:
        margins[margin.id] = margin
        yield []
    for scene in scenes_backwards(campaign):
        hits = []
        for item, text in _texts(margins, scene, told):
            if (first := words[0].search(text)) and all(word.search(text) for word in words[1:]):
                hits.append(_hit(scene, item, phrase.search(text) or first))
        yield hits
