"""Bringing in a clue table, and the editor in which it is previewed and mended."""

from knell.tables.entries import Entry as TableEntry
from knell.tables.entries import cell_faults, listed
from knell.tables.reading import Reading
from knell.tables.table import D66, ClueTable
from knell_web.shell.app import App
from knell_web.shell.state import State
from knell_web.ui.actions import Action, FormAction, act
from knell_web.ui.drafts import Draft
from knell_web.ui.fields import Fields, file_picker
from knell_web.ui.kit import button, fault, hint, link, panel, row, sheet, submit, tag
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Values

_CHOICES = 6
_SHORT = 16
FILE_FIELD = "table-file"


def table_values(name: str, cells: list[tuple[str, str]]) -> Values:
    values = {"name": name}
    for roll, (noun, verb) in zip(D66, cells, strict=True):
        values |= {f"noun-{roll}": noun, f"verb-{roll}": verb}
    return values


def cells_from(values: Values) -> list[tuple[str, str]]:
    return [(values[f"noun-{roll}"], values[f"verb-{roll}"]) for roll in D66]


def table_draft(state: State, key: str, table: ClueTable | None) -> Draft:
    """The editor's form for one of the player's tables, or for a new one."""
    cells = list(zip(table.nouns, table.verbs, strict=True)) if table else [("", "")] * len(D66)
    return state.draft(f"table-{key}", table_values(table.name if table else "", cells), shared=True)


def _pick(_: App, draft: Draft, values: Values) -> None:
    draft.keep(values)


def importer(state: State, paste: FormAction, choose: Action) -> Node:
    fields = Fields(state.draft("table-paste", shared=True))
    text = fields.prose("text", "Paste a table", rows=12, placeholder="11 Ash Gathers\n12 Shadow Watches\n…")
    ways = row(
        submit("Preview"),
        file_picker("Choose a file", FILE_FIELD, choose),
        link("Cancel", state.route.to("tables"), "quiet"),
    )
    lead = "Text from a PDF or a site, spreadsheet cells, CSV, Markdown or a Foundry table. You preview it first."
    return sheet("Import a clue table", fields.form(paste, text, ways, look="panel stack"), lead=lead)


def _cell(fields: Fields, roll: int, choices: tuple[TableEntry, ...], *, empty: bool, joined: bool) -> Node:
    phrase = len(fields.values[f"noun-{roll}"]) > _SHORT and not fields.values[f"verb-{roll}"]
    picks = [
        button(
            entry.text[:60],
            act(_pick, fields.draft, {f"noun-{roll}": entry.noun, f"verb-{roll}": entry.verb}),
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


def editor(draft: Draft, reading: Reading | None, save: FormAction, drop: Action) -> Node:
    fields = Fields(draft)
    form = fields.reader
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
        row(submit("Save the table"), button("Discard", drop, "quiet")),
        data_testid="table-report",
    )
    lead = "Each entry is a noun and a verb, or one phrase in the first box. Nothing is stored until you save."
    body = fields.form(save, report, h("ol.cells", lines, data_region=True), long=True, live=True, plain=True)
    return sheet("Preview the table" if reading else "Edit a table", body, lead=lead, look="wide")
