"""What the player writes and chooses outside both systems: notes, the campaign's details, its options."""

from dataclasses import replace

from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import Count, Prose
from knell.state.preset import About, Options


@move("Note")
def note(turn: Turn, text: Prose) -> None:
    if not text.strip():
        raise Refused("Write something first.")
    turn.log("note", text=text.strip())


@move("Edit a note")
def edit_note(turn: Turn, entry: Count, text: Prose = "") -> None:
    """An empty text removes the note."""
    old = turn.story.journal.find(entry)
    if old is None or old.kind != "note":
        raise Refused("That note is not in the journal.")
    if any(each.note == entry for each in turn.writing.adopted):
        raise Refused("That note has become a passage. Change it in the story.")
    turn.set(journal=turn.story.journal.put(entry, replace(old, text=text.strip()) if text.strip() else None))


@move("Change the settings")
def change_settings(turn: Turn, about: About | None = None, options: Options | None = None) -> None:
    story = turn.story
    turn.set(about=about or story.about, options=options or story.options)
    if turn.story != story:
        renamed = turn.story.about.title != story.about.title
        turn.log("settings", text=turn.story.about.name if renamed else "")
