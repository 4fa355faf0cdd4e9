"""Journal entries as list items, and the field for a note."""

from itertools import islice

from knell.state.clock import HITS_FROM
from knell.state.journal import Entry
from knell_web.nodes import Node, act, h, opens
from knell_web.state import State
from knell_web.views.dice import dice
from knell_web.views.kit import button, link, panel, row, submit
from knell_web.words.counts import time_of_day
from knell_web.words.entries import sentence

_LATEST = 10


def entry_item(state: State, entry: Entry) -> Node:
    mine = entry.kind == "note"
    return h(
        "li",
        h("time", time_of_day(entry.at, state.twelve_hour)),
        h("p", sentence(entry), dir="auto" if mine else None),
        dice(entry.faces, entry.sides, HITS_FROM if entry.kind == "toll" else 99),
        mine and button("Edit the note", opens("campaign.note", entry=entry.id), "bare quiet", glyph="Pencil"),
        class_=f"is-{entry.kind}",
        key=entry.id,
        data_testid="journal-entry",
    )


def note_form(state: State) -> Node:
    field = h(
        "textarea",
        id="note",
        name="text",
        rows=1,
        dir="auto",
        placeholder="Write a note…",
        aria_label="Note",
        defaultValue=state.note,
        data_key="n",
        data_enter_sends=True,
        key=state.notes_written,
    )
    # The field that a sent note replaces may still report a change, which must not bring the text back.
    written = h("input", type="hidden", name="written", value=state.notes_written)
    return h(
        "form.note", field, written, submit("Add note", ""), do=act("journal.note"), change=act("journal.keep_note")
    )


def latest_entries(state: State) -> Node:
    about = state.game.story.about
    entries = islice(reversed(state.game.story.journal), _LATEST)
    return panel(
        "Journal",
        note_form(state),
        h("ol.entries", [entry_item(state, entry) for entry in entries]),
        tools=row(
            bool(about.premise or about.notes) and button("Premise", opens("campaign.premise"), "quiet small"),
            link("See all", state.route.to("journal"), "quiet small"),
        ),
        key="journal",
    )
