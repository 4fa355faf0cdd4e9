"""The whole journal, newest first and by session, with a filter and a search."""

from collections.abc import Callable
from itertools import groupby, islice

from knell.state.journal import CLOCK_KINDS, THREAT_KINDS, Entry
from knell.state.threats import Engine
from knell_web.shell.app import App
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.story.chronicle import copy_chronicle, export_chronicle
from knell_web.story.journal_entries import entry_item, note_form
from knell_web.story.words import sentence
from knell_web.threats.standing import engine_named
from knell_web.ui.actions import act
from knell_web.ui.counts import date
from knell_web.ui.fields import Fields, columns
from knell_web.ui.kit import button, empty, panel, row, sheet
from knell_web.ui.nodes import Node, h
from knell_web.ui.plain_text import folded_for_search

_PAGE = 60
_KINDS = {"": "Everything", "notes": "Notes", "clock": "The clock", "threats": "All threats"}


def _filter(engine: Engine | None, shown: str) -> Callable[[Entry], bool]:
    if engine:
        lineage = {engine.id, *engine.ancestors}
        return lambda entry: not lineage.isdisjoint(entry.threats)
    kinds = {"notes": {"note"}, "clock": CLOCK_KINDS, "threats": THREAT_KINDS}.get(shown)
    return lambda entry: kinds is None or entry.kind in kinds


def _session(state: State, session: int, entries: list[Entry]) -> Node:
    items = h("ol.entries", [entry_item(state, entry) for entry in entries])
    return panel(f"Session {session} · {date(entries[0].at)}", items, key=session)


class FullJournal(Screen):
    title = "Journal"
    remembered = True

    def __init__(self, app: App) -> None:
        self.pages = 1

    def _show_more(self, _: App) -> None:
        self.pages += 1

    def draw(self, state: State) -> Node:
        story = state.game.story
        # A threat's own page links here with its id.
        fields = Fields(state.draft(f"journal-{state.route.detail}", {"shown": state.route.detail}))
        form = fields.reader
        chosen = engine_named(story.threats, form.typed("shown"))
        words, most = folded_for_search(form.typed("search")).split(), _PAGE * self.pages
        found = filter(_filter(chosen, form.typed("shown")), reversed(story.journal))
        if words:
            found = filter(lambda entry: all(word in folded_for_search(sentence(entry)) for word in words), found)
        entries = list(islice(found, most + 1))
        # Unpacking every threat of a long campaign is slow. Earlier ones are listed as earlier entries are shown.
        spent = islice(reversed(story.threats.spent), most // 3)
        engines = {str(engine.id): engine.name for engine in (*story.threats.live, *spent, chosen) if engine}
        finder = columns(
            fields.text("search", "Search", data_key="/"), fields.select("shown", "Show", _KINDS | engines)
        )
        return sheet(
            "Journal",
            row(
                button("Export the chronicle", act(export_chronicle), glyph="Download"),
                button("Copy it as Markdown", act(copy_chronicle), "quiet", glyph="Copy"),
            ),
            fields.form(None, finder, look="", live=True, plain=True, role="search"),
            note_form(state),
            [
                _session(state, session, list(group))
                for session, group in groupby(entries[:most], lambda entry: entry.session)
            ],
            not entries and empty("ScrollText", "Nothing matches. Try fewer words, or show everything."),
            len(entries) > most and row(button("Show earlier entries", act(self._show_more)), look="centred"),
        )
