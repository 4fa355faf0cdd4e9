"""The whole journal, newest first and by session, with a filter and a search."""

from collections.abc import Callable
from itertools import groupby, islice

from knell.state.journal import CLOCK_KINDS, THREAT_KINDS, Entry
from knell.state.threats import Engine
from knell_web.nodes import Node, act, h
from knell_web.state import Draft, State
from knell_web.views.entries import entry_item, note_form
from knell_web.views.fields import Fields, columns
from knell_web.views.kit import button, empty, panel, row, sheet
from knell_web.views.threats import engine_named
from knell_web.words.counts import date
from knell_web.words.entries import sentence
from knell_web.words.plain import folded_for_search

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


def screen(state: State) -> Node:
    story = state.game.story
    # A threat's own page links here with its id.
    fields, form = Fields.of(Draft({"shown": state.route.detail} | state.draft.values))
    chosen = engine_named(story.threats, form.typed("shown"))
    words, most = folded_for_search(form.typed("search")).split(), _PAGE * state.draft.values.get("pages", 1)
    found = filter(_filter(chosen, form.typed("shown")), reversed(story.journal))
    if words:
        found = filter(lambda entry: all(word in folded_for_search(sentence(entry)) for word in words), found)
    entries = list(islice(found, most + 1))
    # Unpacking every threat of a long campaign is slow. Earlier ones are listed as earlier entries are shown.
    spent = islice(reversed(story.threats.spent), most // 3)
    engines = {str(engine.id): engine.name for engine in (*story.threats.live, *spent, chosen) if engine}
    finder = columns(fields.text("search", "Search", data_key="/"), fields.select("shown", "Show", _KINDS | engines))
    return sheet(
        "Journal",
        row(
            button("Export the chronicle", act("journal.export"), glyph="Download"),
            button("Copy it as Markdown", act("journal.copy"), "quiet", glyph="Copy"),
        ),
        h("form", finder, live=act("page.keep"), role="search"),
        note_form(state),
        [
            _session(state, session, list(group))
            for session, group in groupby(entries[:most], lambda entry: entry.session)
        ],
        not entries and empty("ScrollText", "Nothing matches. Try fewer words, or show everything."),
        len(entries) > most and row(button("Show earlier entries", act("page.show_more")), look="centred"),
    )
