"""Journal entries as list items, and the field for a note."""

from itertools import islice

from knell.state.clock import HITS_FROM
from knell.state.journal import Entry
from knell.story.notes import edit_note, note
from knell_web.details.dialogs import premise
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.moves import make, play
from knell_web.shell.state import State
from knell_web.story.words import sentence
from knell_web.ui.actions import sends
from knell_web.ui.counts import time_of_day
from knell_web.ui.dice import dice
from knell_web.ui.kit import button, hint, link, panel, row, submit
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader

_LATEST = 10


def _add_note(app: App, form: Reader) -> None:
    make(app, note, form.typed("text"))
    app.state.focus = "note-text"


def _save_note(app: App, form: Reader, entry: int) -> None:
    make(app, edit_note, entry, form.typed("text"))


def _note_editor(state: State, entry: int) -> list[object]:
    found = state.game.story.journal.find(entry)
    if found is None:
        return ["Edit the note", hint("That note is no longer in the journal.")]
    fields = state.fields(f"note-{entry}", {"text": found.text})
    text = fields.prose("text", "Note", rows=6, data_next=True)
    remove = button("Remove the note", play(edit_note, entry=entry), "quiet", glyph="Trash2")
    return ["Edit the note", fields.form(sends(_save_note, entry), text, row(submit("Save"), remove))]


def entry_item(state: State, entry: Entry) -> Node:
    mine = entry.kind == "note"
    return h(
        "li",
        h("time", time_of_day(entry.at, state.abilities.twelve_hour)),
        h("p", sentence(entry), dir="auto" if mine else None),
        dice(entry.faces, entry.sides, HITS_FROM if entry.kind == "toll" else 99),
        mine and button("Edit the note", opens(_note_editor, entry=entry.id), "bare quiet", glyph="Pencil"),
        class_=f"is-{entry.kind}",
        key=entry.id,
        data_testid="journal-entry",
    )


def note_form(state: State) -> Node:
    fields = state.fields("note")
    field = fields.prose(
        "text", "Note", rows=1, unseen=True, placeholder="Write a note…", data_key="n", data_enter_sends=True
    )
    return fields.form(sends(_add_note), field, submit("Add note", ""), look="note", plain=True)


def latest_entries(state: State) -> Node:
    about = state.game.story.about
    entries = islice(reversed(state.game.story.journal), _LATEST)
    return panel(
        "Journal",
        note_form(state),
        h("ol.entries", [entry_item(state, entry) for entry in entries]),
        tools=row(
            bool(about.premise or about.notes) and button("Premise", opens(premise), "quiet small"),
            link("See all", state.route.to("journal"), "quiet small"),
        ),
        key="journal",
    )
