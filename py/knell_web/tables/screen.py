"""The library's screen: browsing, rolling, editing, importing and exporting clue tables."""

from knell.groundwork.dice import app_faces, handful
from knell.groundwork.limits import TABLE_INPUT
from knell.tables.builtin import BLURBS, BUILT_IN
from knell.tables.entries import build_table
from knell.tables.reader import decode_file, read_table
from knell.tables.reading import Reading
from knell.tables.table import D66, ClueTable
from knell.tables.writers import to_csv, to_markdown
from knell_web.shell.app import App
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.storage.campaigns import titled
from knell_web.storage.tables import own_tables, remove_table, write_table
from knell_web.tables.editor import FILE_FIELD, cells_from, editor, importer, table_draft, table_values
from knell_web.tables.shelf import Library, shelf
from knell_web.ui.actions import act, sends
from knell_web.ui.dice import dice
from knell_web.ui.drafts import Draft, discard
from knell_web.ui.kit import button, hint, row, sheet, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.plain_text import file_name
from knell_web.ui.reader import Reader


def _restore(app: App, key: str, table: ClueTable) -> None:
    write_table(app.device.store, key, table)
    app.go(app.state.route.to("tables", key))


class Tables(Screen):
    title = "Clue tables"

    def __init__(self, app: App) -> None:
        own = own_tables(app.device.store)
        known = {*own.values(), *BUILT_IN.values()}
        live = app.campaign.story.threats.live if app.seat else ()
        self.library = Library(own, {f"threat{each.id}": each.table for each in live if each.table not in known})
        self.asked = app.state.route.detail
        self.key, self.table = self.library.find(self.asked)
        self.reading: Reading | None = None
        self.editing = self.asked.startswith("new") or bool(self._draft(app.state).typed)
        if self.editing:
            app.state.focus = "f-name"

    def _draft(self, state: State) -> Draft:
        return table_draft(state, self.asked, self.library.own.get(self.asked))

    def _roll(self, app: App, split: bool = False) -> None:
        """A free roll, which touches no campaign's dice."""
        self.library.rolled = app_faces(app.device.token(32), handful("free", 4 if split else 2))
        app.device.page.announce(self.library.rolled_words(self.table))

    def _edit(self, app: App) -> None:
        self.editing, app.state.focus = True, "f-name"

    def _copy(self, app: App) -> None:
        key, table = f"new-{self.key}", self.table
        if not (draft := table_draft(app.state, key, None)).typed:
            draft.keep(table_values(titled(table.name, "copy"), list(zip(table.nouns, table.verbs, strict=True))))
        app.go(app.state.route.to("tables", key))

    def _save(self, app: App, form: Reader) -> None:
        table = build_table(form.typed("name") or "My table", cells_from(form.values))
        key = self.asked if self.asked in self.library.own else app.device.token(10)
        write_table(app.device.store, key, table)
        self._draft(app.state).forget()
        app.go(app.state.route.to("tables", key), replace=True)
        app.toast("The table is saved. Choose it for any threat.")

    def _discard(self, app: App) -> None:
        discard(app, self._draft(app.state))
        app.go(app.state.route.to("tables", *([] if self.asked.startswith("new") else [self.asked])), replace=True)

    def _delete(self, app: App) -> None:
        remove_table(app.device.store, self.key)
        app.go(app.state.route.to("tables"), replace=True)
        app.toast(
            "The table is deleted. Campaigns keep their own copies.",
            offer=("Undo", act(_restore, self.key, self.table)),
        )

    def _export(self, app: App, kind: str) -> None:
        text = to_csv(self.table) if kind == "csv" else to_markdown(self.table)
        app.device.sharing.save_file(file_name(self.table.name, f"clues.{kind}"), text)

    def _preview(self, app: App, text: str, name: str) -> None:
        self.reading = reading = read_table(text, name)
        # A doubled result starts empty, so that the player and not the reader picks its entry.
        cells: list[tuple[str, str]] = [found[0] if len(found) == 1 else ("", "") for found in reading.candidates]
        self._draft(app.state).keep(table_values(reading.name, cells))
        self._edit(app)

    def _paste(self, app: App, form: Reader) -> None:
        self._preview(app, form.values.get("text", ""), "")

    def _choose(self, app: App) -> None:
        def read(name: str, data: bytes) -> None:
            app.change(lambda: self._preview(app, decode_file(data), name.rpartition(".")[0] or name))

        app.device.sharing.read_file(FILE_FIELD, TABLE_INPUT, read)

    def _open(
        self,
    ) -> Node:
        library, key, table = self.library, self.key, self.table
        hit = library.rolled_rows if library.rolled else ()
        entries = [
            h("li", h("small", roll), user_text(table.entry(index)), class_="rolled" if index in hit else "")
            for index, roll in enumerate(D66)
        ]
        own = key in library.own
        return h(
            "section.panel",
            user_text(table.name, "h2.display"),
            key in BLURBS and hint(BLURBS[key]),
            row(
                button("Roll", act(self._roll), "primary", glyph="Dices", shortcut="r"),
                table.can_split and button("Split roll", act(self._roll, split=True)),
                bool(hit)
                and h(
                    "div.outcome",
                    dice(library.rolled),
                    user_text(library.rolled_words(table), "em"),
                    data_testid="free-roll",
                ),
            ),
            h("ol.d66", entries),
            row(
                own and button("Edit", act(self._edit), "small", glyph="Pencil"),
                button("Copy and edit", act(self._copy), "small", glyph="Copy"),
                button("CSV", act(self._export, kind="csv"), "small", glyph="Download", aria_label="Export as CSV"),
                button(
                    "Markdown", act(self._export, kind="md"), "small", glyph="Download", aria_label="Export as Markdown"
                ),
                own and button("Delete", act(self._delete), "quiet small", glyph="Trash2"),
            ),
        )

    def draw(self, state: State) -> Node:
        if self.editing:
            return editor(self._draft(state), self.reading, sends(self._save), act(self._discard))
        if self.asked == "import":
            return importer(state, sends(self._paste), act(self._choose))
        body = h("div.library", shelf(state, self.library, self.key), self._open())
        return sheet("Clue tables", body, lead="Two dice, read as tens and units, pick one of 36 clues.", look="wide")
