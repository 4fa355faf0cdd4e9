"""What undo and redo do to the writing: passages shift, and no word is taken away."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import takewhile

from knell.state.journal import Entry
from knell.state.writing import Jotting, Loose, Margin, Passage, Placed, Writing

# The part of a loose passage whose words an entry itself held, and no margin.
_HELD = "held"


def words_held(entry: Entry) -> str:
    """What a player wrote into the entry itself, such as a roll's question or the last words."""
    written = entry.kind in ("roll", "moments", "closed", "rewind") or (entry.kind, entry.how) == ("omen", "explained")
    return entry.text if written else ""


def rearranged(writing: Writing, placed: Placed | None) -> tuple[Writing, Placed | None]:
    """Put a passage where `placed` says, and give the way back."""
    if placed is None:
        return writing, None
    passages = writing.passages
    if passage := passages.find(placed.passage):
        kept = passage if placed.after is None else None
        back = Placed(passage.id, passage.after, passages.following(passage.id), kept)
        passages = passages.put(passage.id, None)
    else:
        passage, back = placed.removed, Placed(placed.passage)
    if passage and placed.after is not None:
        passages = passages.placing(replace(passage, after=placed.after), placed.ahead_of)
    return replace(writing, passages=passages), back


def _margins_beyond(writing: Writing, last_id: int) -> list[Margin]:
    margins = writing.margins
    packed = any(page.high > last_id for page in margins.pages)
    return [margin for margin in (margins if packed else margins.recent) if margin.id > last_id]


def copied_out(writing: Writing, held: Mapping[int, str]) -> Writing:
    """Words that entries hold are put at the head of their margins, just before those entries are undone."""
    for on, text in held.items():
        old = writing.margins.find(on)
        new = Margin(on, (Jotting(_HELD, text), *(old.jottings if old else ())))
        writing = replace(writing, margins=writing.margins.put(on, new) if old else writing.margins.add(new))
    return writing


def undone(writing: Writing, last_id: int, now: int, session: int, *, private: bool) -> Writing:
    """Words typed on whatever came after `last_id` become passages where it stood."""
    for margin in _margins_beyond(writing, last_id):
        writing = replace(writing, margins=writing.margins.put(margin.id, None))
        for jotting in margin.jottings:
            if jotting.text.strip():
                writing = writing.adding(Passage(0, jotting.text, margin.id - 1, now, session, private))
                writing = replace(writing, loose=(*writing.loose, Loose(writing.last_id, margin.id, jotting.part)))
    return writing


def redone(writing: Writing, last_id: int, held: Mapping[int, str]) -> Writing:
    """Words go back on what is there again, with any changes. Those that an entry holds stay out if they changed."""
    for loose in writing.loose:
        if loose.on <= last_id and (passage := writing.passages.find(loose.passage)):
            if loose.part != _HELD:
                writing = writing.jot(loose.on, loose.part, passage.text)
            elif passage.text != held.get(loose.on):
                continue
            writing = replace(writing, passages=writing.passages.put(passage.id, None))
    return replace(writing, loose=tuple(each for each in writing.loose if each.on > last_id))


def said_again(writing: Writing, entries: Iterable[Entry]) -> Writing:
    """A move that was undone and is made again takes its words back from the page."""
    said = set(map(words_held, entries))
    for loose in writing.loose:
        if loose.part == _HELD and (passage := writing.passages.find(loose.passage)) and passage.text in said:
            writing = replace(writing, passages=writing.passages.put(passage.id, None))
    return writing


def without_redo(writing: Writing, last_id: int) -> Writing:
    """A new move will use the ids above `last_id` afresh, so nothing may go on naming what they once were."""
    passages = writing.passages
    for passage in list(takewhile(lambda each: each.after > last_id, reversed(passages))):
        passages = passages.put(passage.id, replace(passage, after=last_id))
    adopted = tuple(each for each in writing.adopted if each.note <= last_id)
    if passages is writing.passages and adopted == writing.adopted and not writing.loose:
        return writing
    return replace(writing, passages=passages, adopted=adopted, loose=())
