"""Browsing, rolling, editing, importing and exporting clue tables."""

from knell.groundwork.dice import app_faces, handful
from knell.groundwork.limits import TABLE_INPUT
from knell.tables.builtin import BUILT_IN
from knell.tables.entries import build_table
from knell.tables.reader import decode_file, read_table
from knell.tables.table import D66, ClueTable
from knell.tables.writers import to_csv, to_markdown
from knell_web.app import App
from knell_web.forms.table import Library, cells_from, table_values
from knell_web.nodes import Values, act
from knell_web.state import Draft
from knell_web.storage.campaigns import titled
from knell_web.storage.tables import PREFIX, own_tables, remove_table, write_table
from knell_web.words.plain import file_name


def arrive(app: App) -> None:
    own = own_tables(app.device.store)
    known = {*own.values(), *BUILT_IN.values()}
    live = app.campaign.story.threats.live if app.seat else ()
    app.state.subject = Library(own, {f"threat{each.id}": each.table for each in live if each.table not in known})
    if draft := app.state.unfinished.get(app.state.route.fragment):
        app.state.draft = draft
    elif app.state.route.detail == "new":
        _edit(app, "", [("", "")] * len(D66))


def _edit(app: App, name: str, cells: list[tuple[str, str]]) -> None:
    app.state.hold(Draft(table_values(name, cells)))
    app.state.focus = "f-name"


def _shown(app: App) -> ClueTable:
    library: Library = app.state.subject
    return library.find(app.state.route.detail)[1]


def roll(app: App, split: bool = False) -> None:
    """A free roll, which touches no campaign's dice."""
    library: Library = app.state.subject
    library.rolled = app_faces(app.device.token(32), handful("free", 4 if split else 2))
    app.device.page.announce(library.rolled_words(_shown(app)))


def edit(app: App) -> None:
    table = _shown(app)
    _edit(app, table.name, list(zip(table.nouns, table.verbs, strict=True)))


def copy(app: App) -> None:
    table = _shown(app)
    app.go(app.state.route.to("tables", "new"))
    _edit(app, titled(table.name, "copy"), list(zip(table.nouns, table.verbs, strict=True)))


def save(app: App, values: Values) -> None:
    table = build_table(values["name"].strip() or "My table", cells_from(values))
    key = app.state.route.detail if app.state.route.detail in app.state.subject.own else app.device.token(10)
    write_table(app.device.store, key, table)
    app.state.finish()
    app.go(app.state.route.to("tables", key), replace=True)
    app.toast("The table is saved. Choose it for any threat.")


def discard(app: App) -> None:
    app.state.finish()
    key = app.state.route.detail
    app.go(app.state.route.to("tables", *([key] if key != "new" else [])), replace=True)


def delete(app: App) -> None:
    key = app.state.route.detail
    undo = act("tables.restore", key=key, stored=app.device.store.get(PREFIX + key))
    remove_table(app.device.store, key)
    app.go(app.state.route.to("tables"), replace=True)
    app.toast("The table is deleted. Campaigns keep their own copies.", offer=("Undo", undo))


def restore(app: App, key: str, stored: str) -> None:
    app.device.store.set(PREFIX + key, stored)
    app.state.toast = None
    app.go(app.state.route.to("tables", key))


def export(app: App, kind: str) -> None:
    table = _shown(app)
    text = to_csv(table) if kind == "csv" else to_markdown(table)
    app.device.sharing.save_file(file_name(table.name, f"clues.{kind}"), text)


def _preview(app: App, text: str, name: str) -> None:
    reading = read_table(text, name)
    # A doubled result starts empty, so that the player and not the reader picks its entry.
    _edit(app, reading.name, [found[0] if len(found) == 1 else ("", "") for found in reading.candidates])
    app.state.draft.reading = reading


def paste(app: App, values: Values) -> None:
    _preview(app, values["text"], "")


def choose(app: App, field: str) -> None:
    def read(name: str, data: bytes) -> None:
        app.change(lambda: _preview(app, decode_file(data), name.rpartition(".")[0] or name))

    app.device.sharing.read_file(field, TABLE_INPUT, read)
