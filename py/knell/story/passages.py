"""Writing on the page. Typing is no step of undo; moving or removing a passage is one."""

from dataclasses import replace
from itertools import takewhile

from knell.game.campaign import Campaign, Story
from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count, Name
from knell.state import writing_history
from knell.state.journal import Entry
from knell.state.timer import LONG_ABSENCE
from knell.state.writing import FIRST_NOTE, PASSAGE, Adopted, Passage, Placed, Text, Writing


def note_as_passage(note: Entry, story: Story) -> Passage:
    return Passage(FIRST_NOTE + note.id, note.text, note.id - 1, note.at, note.session, story.clock is not None)


def starts_private(story: Story, writing: Writing) -> bool:
    return story.clock is not None if writing.private is None else writing.private


def open_passage(story: Story, writing: Writing, now: int) -> Passage | None:
    """The last passage, if the next paragraph would carry it on."""
    last = next(reversed(writing.passages), None)
    if last is None or last.private != starts_private(story, writing) or now - last.at >= LONG_ABSENCE:
        return None
    since = takewhile(lambda entry: entry.id > last.after, reversed(story.journal))
    is_loose = any(each.passage == last.id for each in writing.loose)
    return None if is_loose or any(entry.stands_in_flow for entry in since) else last


def _the_end(story: Story, writing: Writing) -> int:
    """After an undo the last passage may stand beyond the last entry."""
    return max(story.last_id, next((each.after for each in reversed(writing.passages)), 0))


def _place_after(turn: Turn, entry: int) -> int:
    return entry if entry < turn.story.last_id else _the_end(turn.story, turn.writing)


def _with_paragraph(story: Story, writing: Writing, text: str, now: int) -> Writing:
    writing, text = replace(writing, unfinished=""), text.rstrip().lstrip("\n")
    if not text:
        return writing
    last = open_passage(story, writing, now)
    if last and len(joined := f"{last.text}\n\n{text}") <= PASSAGE:
        return replace(writing, passages=writing.passages.put(last.id, replace(last, text=joined)))
    return writing.adding(
        Passage(0, text, _the_end(story, writing), now, story.session, starts_private(story, writing))
    )


def finished_writing(turn: Turn, before: Campaign, *, is_step: bool) -> Writing:
    """The writing after a move. Whatever lands in the story keeps the words first, but a toll breaks no sentence."""
    writing, landed = turn.writing, [entry.kind for entry in turn.entries if entry.stands_in_flow]
    if writing.unfinished and landed and "toll" not in landed:
        writing = _with_paragraph(before.story, writing, writing.unfinished, turn.now)
    if turn.entries or is_step:
        writing = writing_history.said_again(writing, turn.entries)
        writing = writing_history.without_redo(writing, before.story.last_id)
    return writing


def _passage(turn: Turn, wanted: int) -> Passage:
    """A note becomes a passage of its own here, since the journal belongs to undo."""
    wanted = turn.writing.current_id(wanted)
    note = turn.story.journal.find(wanted - FIRST_NOTE) if wanted > FIRST_NOTE else None
    if note and note.kind == "note":
        writing = turn.writing.adding(note_as_passage(note, turn.story))
        wanted = writing.last_id
        turn.writing = replace(writing, adopted=(*writing.adopted, Adopted(note.id, wanted)))
    if (passage := turn.writing.passages.find(wanted)) is None:
        raise Refused("That passage is not in the story.")
    return passage


def _set(turn: Turn, passage: Passage) -> None:
    turn.writing = replace(turn.writing, passages=turn.writing.passages.put(passage.id, passage))


@move("")
def type_on(turn: Turn, text: Text) -> None:
    """Keep the paragraph that is still being typed at the end."""
    turn.writing = replace(turn.writing, unfinished=text)


@move("")
def write(turn: Turn, text: Text) -> None:
    """Finish that paragraph, as `text`."""
    turn.writing = _with_paragraph(turn.story, turn.writing, text, turn.now)


@move("")
def take_up_paragraph(turn: Turn) -> None:
    """Bring the last finished paragraph back to where it can be typed on, as Backspace does at a paragraph's start."""
    writing, last = turn.writing, open_passage(turn.story, turn.writing, turn.now)
    if last is None:
        raise Refused("No paragraph comes straight before this one.")
    rest, _, paragraph = last.text.rpartition("\n\n")
    passages = writing.passages.put(last.id, replace(last, text=rest) if rest else None)
    turn.writing = replace(writing, passages=passages, unfinished=paragraph + writing.unfinished)


@move("")
def write_privately(turn: Turn, private: bool) -> None:
    turn.writing = replace(turn.writing, private=private)


@move("")
def edit_passage(turn: Turn, passage: Count, text: Text) -> None:
    _set(turn, replace(_passage(turn, passage), text=text))


@move("")
def mark_private(turn: Turn, passage: Count, private: bool) -> None:
    _set(turn, replace(_passage(turn, passage), private=private))


@move("")
def insert_passage(turn: Turn, after: Count, ahead_of: Count = 0, text: Text = "") -> None:
    """A new passage, `after` the entries up to that id. It is the writing's `last_id`."""
    after = _place_after(turn, after) if not ahead_of else _passage(turn, ahead_of).after
    near = next((entry for entry in reversed(turn.story.journal) if entry.id <= after), None)
    session = near.session + (near.kind == "session") if near else 1
    passage = Passage(0, text, after, turn.now, session, turn.story.clock is not None)
    turn.writing = turn.writing.adding(passage, turn.writing.current_id(ahead_of))


@move("")
def drop_blank_passage(turn: Turn, passage: Count) -> None:
    found = _passage(turn, passage)
    if found.text.strip():
        raise Refused("That passage has words in it.")
    turn.writing = replace(turn.writing, passages=turn.writing.passages.put(found.id, None))


def _rearrange(turn: Turn, placed: Placed) -> None:
    turn.writing, back = writing_history.rearranged(turn.writing, placed)
    turn.placed = back and replace(back, after=min(back.after or 0, turn.story.last_id))


@move("Move a passage")
def move_passage(turn: Turn, passage: Count, after: Count = 0, ahead_of: Count = 0) -> None:
    """To just `ahead_of` another passage, or else to be the last of those `after` the entries up to that id."""
    moving, following = _passage(turn, passage), _passage(turn, ahead_of) if ahead_of else None
    if following == moving:
        raise Refused("A passage cannot go ahead of itself.")
    place = (following.after, following.id) if following else (_place_after(turn, after), 0)
    _rearrange(turn, Placed(moving.id, *place))


@move("Remove a passage")
def remove_passage(turn: Turn, passage: Count) -> None:
    _rearrange(turn, Placed(_passage(turn, passage).id))


@move("")
def jot(turn: Turn, on: Count, part: Name, text: Text) -> None:
    """Words on a clue or an entry, such as a reading."""
    if on > turn.story.last_id:
        raise Refused("That is not in the story.")
    turn.writing = turn.writing.jot(on, part, text)
