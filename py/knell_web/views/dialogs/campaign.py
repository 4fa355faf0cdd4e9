"""A campaign's own words: its premise, its details and options, and a note."""

from knell_web.forms.about import about_from
from knell_web.nodes import act, play
from knell_web.state import State
from knell_web.views.fields import Fields, folded, live_form
from knell_web.views.kit import button, hint, move_form, row, submit, theirs
from knell_web.views.options_form import option_fields, story_fields
from knell_web.views.preview import byline


def premise(state: State) -> list[object]:
    about = state.game.story.about
    return [
        about.name,
        byline(about),
        theirs(about.premise, "p.told.premise"),
        about.notes and folded("Notes for the Guide", theirs(about.notes, "p.told")),
        row(button("Edit", act("details.edit"), "small", glyph="Pencil")),
    ]


def details(state: State) -> list[object]:
    fields, form = Fields.of(state.form, "details")
    about_from(form)
    return [
        "Details and options",
        live_form(
            act("details.save"),
            fields.text("title", "Title"),
            option_fields(fields, threats=bool(state.game.story.threats.arc)),
            folded("Premise, notes and author", story_fields(fields)),
            row(submit("Save")),
        ),
    ]


def note(state: State, entry: int) -> list[object]:
    found = state.game.story.journal.find(entry)
    if found is None:
        return ["Edit the note", hint("That note is no longer in the journal.")]
    text = Fields({"text": found.text}, scope="edit").prose("text", "Note", rows=6, data_next=True)
    remove = button("Remove the note", play("edit_note", entry=entry), "quiet", glyph="Trash2")
    return ["Edit the note", move_form("edit_note", {"entry": entry}, text, row(submit("Save"), remove))]
