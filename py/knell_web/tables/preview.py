"""The preview of what was read: the player picks tables, and changes what Knell had to choose."""

from collections.abc import Generator
from dataclasses import replace
from typing import Protocol

from knell.groundwork.errors import Malformed, Refused
from knell.tables.sense.placing import Choice
from knell.tables.sense.reading import Reading
from knell.tables.text import listed, tidy
from knell_web.shell.app import App
from knell_web.shell.state import State
from knell_web.storage.tables import Newcomers, own_tables, remove_table, write_table
from knell_web.tables.editor import NEW, begin_with
from knell_web.tables.entries import entries
from knell_web.tables.finder import finder, forget_search, table_line
from knell_web.tables.library import Item
from knell_web.tables.typed_table import values_of
from knell_web.ui.actions import act, sends
from knell_web.ui.counts import counted
from knell_web.ui.drafts import Draft
from knell_web.ui.fields import Fields, columns
from knell_web.ui.kit import button, fault, hint, panel, row, sheet, submit
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader, Values


class Read(Protocol):
    """The reader's `File`, which cannot be imported until the parsers are loaded."""

    def readings(self, choices: dict[int, Choice]) -> list[Reading]: ...


class Host(Protocol):
    def carry_out(self, app: App, doing: str, work: Generator[float, None, None]) -> None: ...
    def start_again(self, _: App) -> None: ...


class Preview:
    """Its form names each field for its table's place in the file, as in `3-dice`."""

    def __init__(self, app: App, file: Read, source: str, pasted: Draft | None, host: Host) -> None:
        self.file, self.source, self.pasted, self.host = file, source, pasted, host
        self.first = self.readings = file.readings({})
        self.choices: dict[int, Choice] = {}
        self.newcomers = Newcomers(own_tables(app.device.store).values())
        self.picked = {at for at, reading in enumerate(self.first) if not reading.blocking}
        self.shown = 0
        self.initial: Values = {}
        for at, reading in enumerate(self.first):
            self.initial |= {f"{at}-name": reading.name, f"{at}-dice": str(reading.dice)}
            self.initial |= {f"{at}-links": True, f"{at}-parts": bool(reading.parted)}
            self.initial |= {f"{at}-column-{each}": each in reading.taken for each in range(len(reading.offered))}

    def _draft(self, state: State) -> Draft:
        return state.draft(f"table-preview-{self.source}", self.initial, shared=True)

    def _choice(self, draft: Draft, at: int) -> Choice:
        values, offered = draft.values, range(len(self.first[at].offered))
        reparted = f"{at}-parts" in draft.typed
        changed = not reparted and any(f"{at}-column-{each}" in draft.typed for each in offered)
        taken = tuple(each for each in offered if changed and values[f"{at}-column-{each}"])
        if changed and not taken:
            raise Malformed("Choose at least one column.")
        parts = values[f"{at}-parts"] if reparted else None
        return Choice(tidy(draft.typed.get(f"{at}-dice", "")), taken, values[f"{at}-links"], parts)

    def _follow(self, draft: Draft) -> None:
        """Read again with what has been changed. Raises Malformed, and then keeps the last good reading."""
        changed = {int(name.partition("-")[0]) for name in draft.typed if not name.endswith("-name")}
        choices = {at: self._choice(draft, at) for at in changed}
        if choices != self.choices:
            before, self.readings, self.choices = self.readings, self.file.readings(choices), choices
            # A table whose fault has just been mended was meant to be taken.
            self.picked |= {
                at
                for at, (old, new) in enumerate(zip(before, self.readings, strict=True))
                if old.blocking and not new.blocking
            }

    def _named(self, draft: Draft, at: int) -> Reading:
        name = tidy(draft.values[f"{at}-name"]) or "My table"
        return self.readings[at] if name == self.readings[at].name else replace(self.readings[at], name=name)

    def _taken(self) -> list[int]:
        return [at for at in sorted(self.picked) if not self.readings[at].blocking]

    def _add(self, app: App, form: Reader) -> None:
        draft = self._draft(app.state)
        self._follow(draft)
        taken = self._taken() if self.first[1:] else [0]
        if not taken:
            raise Refused("Pick at least one table.")
        for at in taken:
            form.text(f"{at}-name")
        form.check()
        self.host.carry_out(app, "Adding the tables", self._adding(app, draft, taken))

    def _adding(self, app: App, draft: Draft, taken: list[int]) -> Generator[float, None, None]:
        store, added, finished = app.device.store, [], False
        newcomers = Newcomers(own_tables(store).values())
        try:
            for done, at in enumerate(taken):
                if table := newcomers.admit(self._named(draft, at).table()):
                    write_table(store, key := app.device.token(10), table)
                    added.append(key)
                yield done / len(taken)
            finished = True
        finally:
            # All or nothing, whether it was stopped or storage is full.
            for key in [] if finished else added:
                remove_table(store, key)
        for each in filter(None, (draft, self.pasted)):
            each.forget()
        for name in ("preview", "shelf"):
            forget_search(app.state, name)
        app.go(app.state.route.to("tables", *added[:1]), replace=True)
        here = len(taken) - len(added)
        app.toast(f"Added {counted(len(added), 'table')}." + (f" You had {here} of them already." if here else ""))

    def _mend(self, app: App) -> None:
        reading = self._named(self._draft(app.state), self.shown)
        begin_with(app, f"{NEW}-{self.source}-{self.shown}", values_of(reading), reading.linked)

    def _show(self, _: App, at: int) -> None:
        self.shown = at

    def _pick(self, _: App, places: list[int], *, picked: bool) -> None:
        self.picked = self.picked | set(places) if picked else self.picked - set(places)

    def _line(self, item: Item) -> Node:
        at = int(item.key)
        reading = self.readings[at]
        picked = at in self.picked and not reading.blocking
        why = "Mend its faults first." if reading.blocking else ""
        toggle = act(self._pick, [at], picked=not picked)
        tick = button(
            f"Take {item.name}", toggle, "bare tick", glyph="Check", why=why, aria_pressed=picked, data_repeats=True
        )
        current, remark = "true" if at == self.shown else "", "faulty" if reading.blocking else ""
        return row(tick, table_line(item, act(self._show, at), current=current, remark=remark))

    def _all_or_none(self, items: list[Item]) -> Node:
        places = [int(item.key) for item in items]
        ways = (("Take all", True), ("Take none", False))
        return row([button(label, act(self._pick, places, picked=on), "quiet small") for label, on in ways])

    def _list(self, state: State, draft: Draft) -> Node:
        items = [
            Item(str(at), draft.values[f"{at}-name"] or "My table", reading.group, reading.rough)
            for at, reading in enumerate(self.readings)
        ]
        found = finder(state, "preview", items, self._line, shown=str(self.shown), tools=self._all_or_none)
        return h("nav.shelf", self._all_or_none(items), found, aria_label="Tables in the file")

    def _table(self, fields: Fields, problem: str) -> Node:
        at = self.shown
        reading, first = self._named(fields.draft, at), self.first[at]
        offered = first.offered if first.offered == reading.offered and first.parted is None else ()
        boxes = [fields.check(f"{at}-column-{each}", name) for each, name in enumerate(offered)]
        known = not reading.blocking and self.newcomers.named(reading.rough)
        notes = [*reading.notes]
        notes += [f"Joined wrapped lines into the entry for {listed(reading.joined)}."] * bool(reading.joined)
        if known is None:
            notes.append("You have this very table already, so it will not be added again.")
        elif known and known.name != reading.name:
            notes.append(f"You have another table of this name, so this one will be “{known.name}”.")
        return panel(
            f"Read as: {reading.kind}",
            columns(fields.text(f"{at}-name", "Name"), fields.text(f"{at}-dice", "Dice", placeholder="d20, 2d6, d66…")),
            bool(boxes[1:]) and h("fieldset.table-columns", h("legend", "Columns to keep"), boxes),
            first.parted is not None and fields.check(f"{at}-parts", "Part each entry in two at its comma or slash"),
            bool(first.linked) and fields.check(f"{at}-links", "Roll on the tables that its entries name"),
            fault(problem or " ".join(reading.faults)),
            bool(notes) and h("ul.table-notes", [h("li", hint(note)) for note in notes]),
            row(
                button("Mend it first" if reading.faults else "Edit it first", act(self._mend), "small", glyph="Pencil")
            ),
            entries(reading.rough),
            data_testid="table-report",
            data_into_view=str(at) if at else None,
            key=at,
        )

    def draw(self, state: State, failure: str) -> Node:
        draft, problem = self._draft(state), ""
        try:
            self._follow(draft)
        except Malformed as reason:
            problem = str(reason)
        fields, many, only = Fields(draft), bool(self.first[1:]), self.readings[0]
        alone = "Save it unfinished" if only.faults and not only.blocking else "Save the table"
        label = f"Add {counted(len(self._taken()), 'table')}" if many else alone
        ways = row(submit(label), button("Back", act(self.host.start_again), "quiet"))
        form = fields.form(
            sends(self._add), ways, fault(failure), self._table(fields, problem), live=True, stays=True, plain=True
        )
        found = f"Found {counted(len(self.first), 'table')}. Nothing is stored until you say so."
        body = h("div.library", self._list(state, draft), form) if many else form
        return sheet("Preview the tables" if many else "Preview the table", body, lead=found, look="wide")
