"""Bringing in a clue table, and the editor in which it is previewed and mended."""

from knell.tables.entries import Entry, cell_faults, listed
from knell.tables.table import D66
from knell_web.forms.table import cells_from
from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.fields import Fields, file_picker, live_form
from knell_web.views.kit import button, fault, hint, link, panel, row, sheet, submit, tag

_CHOICES = 6
_SHORT = 16


def importer(state: State) -> Node:
    text = Fields().prose("text", "Paste a table", rows=12, placeholder="11 Ash Gathers\n12 Shadow Watches\n…")
    ways = row(
        submit("Preview"),
        file_picker("Choose a file", "table-file", act("tables.choose")),
        link("Cancel", state.route.to("tables"), "quiet"),
    )
    lead = "Text from a PDF or a site, spreadsheet cells, CSV, Markdown or a Foundry table. You preview it first."
    return sheet("Import a clue table", h("form.panel.stack", text, ways, do=act("tables.paste")), lead=lead)


def _cell(fields: Fields, roll: int, choices: tuple[Entry, ...], *, empty: bool, joined: bool) -> Node:
    phrase = len(fields.values[f"noun-{roll}"]) > _SHORT and not fields.values[f"verb-{roll}"]
    picks = [
        button(
            entry.text[:60],
            act("page.refill", values={f"noun-{roll}": entry.noun, f"verb-{roll}": entry.verb}),
            "small",
            dir="auto",
        )
        for entry in choices[:_CHOICES]
    ]
    return h(
        "li",
        h("b", roll),
        fields.text(f"noun-{roll}", f"{roll}, noun or phrase", unseen=True, placeholder="Noun"),
        fields.text(f"verb-{roll}", f"{roll}, verb", unseen=True, placeholder="Verb"),
        bool(joined or picks)
        and row(joined and tag("joined from wrapped lines"), bool(picks) and [hint("Keep:"), picks]),
        class_="lacking" if empty else "phrase" if phrase else "",
        key=roll,
    )


def editor(state: State) -> Node:
    reading = state.draft.reading
    fields, form = Fields.of(state.draft)
    cells = cells_from(form.values)
    empty = [roll for roll, cell in zip(D66, cells, strict=True) if not "".join(cell).strip()]
    doubled = {roll: found for roll, found in zip(D66, reading.candidates, strict=True) if found[1:]} if reading else {}
    undecided = [roll for roll in empty if roll in doubled]
    # A doubled result is named as such, and not as a gap.
    others = [("?", "") if roll in undecided else cell for roll, cell in zip(D66, cells, strict=True)]
    faults = [
        *cell_faults(form.typed("name"), others),
        *([f"Doubled: {listed(undecided)}. Keep one of each."] * bool(undecided)),
    ]
    lines = [
        _cell(fields, roll, doubled.get(roll, ()), empty=roll in empty, joined=bool(reading and roll in reading.joined))
        for roll in D66
    ]
    report = panel(
        f"Read as {reading.kind}" if reading else "The table",
        fields.text("name", "Name", placeholder="My table"),
        reading and [hint(note) for note in reading.notes],
        fault(" ".join(faults))
        if faults and len(empty) < len(D66)
        else hint(f"{len(D66) - len(empty)} of 36 entries."),
        row(submit("Save the table"), button("Discard", act("tables.discard"), "quiet")),
        data_testid="table-report",
    )
    lead = "Each entry is a noun and a verb, or one phrase in the first box. Nothing is stored until you save."
    body = live_form(act("tables.save"), report, h("ol.cells", lines, data_region=True), long=True)
    return sheet("Preview the table" if reading else "Edit a table", body, lead=lead, look="wide")
