"""Clues, quiet beats and eruptions, as they stand in the story where they happened."""

from knell.engines.readings import clue_as_read, line_on, line_spot, reading_spot, threat_as_told
from knell.projections.veil import being_unveiled
from knell.state.journal import Entry
from knell.state.threats import Clue, Eruption
from knell_web.shell.margins import markdown
from knell_web.shell.state import State
from knell_web.threats.jottings import jotting
from knell_web.threats.setting_up import set_up_threat, set_up_veil
from knell_web.threats.words import (
    DEFLECTED,
    EARNINGS,
    QUESTIONS,
    margin_in_words,
    ownerless_in_words,
    quiet_in_words,
    sentence,
)
from knell_web.ui.actions import act
from knell_web.ui.dice import dice
from knell_web.ui.kit import button, eyebrow, link, row, user_text
from knell_web.ui.nodes import Node, h

_TOLD_PLAINLY = ("skipped", "pressure", "spent", "hard", "total", "veil")


def _is_news(state: State, entry: Entry) -> bool | None:
    return entry.id == state.game.story.last_id or None


def _whose(state: State, entry: Entry, clue: Clue) -> object:
    if entry.names:
        live = state.game.story.threats.live
        if len(live) > 1 or state.game.story.threats.veil:
            return [user_text(entry.names[0]), clue.echo and " · an echo"]
        return clue.echo and "An echo"
    unveiling = being_unveiled(state.game.story.threats)
    if clue.ownerless or (unveiling and clue.origin == unveiling.id):
        found = state.game.story.threats.veil.clues if state.game.story.threats.veil else ()
        return ownerless_in_words(sum(each.id < clue.id for each in found), echo=clue.echo)
    return ["Unveiled: ", user_text(clue.origin_name), clue.echo and " · an echo"]


def _clue(state: State, entry: Entry) -> Node | None:
    if (clue := clue_as_read(state.game, entry.clue)) is None:
        return None
    check = state.game.story.journal.find(clue.id - 1)
    label, whose = f"First reading of {clue.words}", _whose(state, entry, clue)
    return h(
        "div.found",
        whose and h("small", whose),
        user_text(clue.words, "b"),
        jotting(state, reading_spot(clue), clue.reading, label, "What do you fear it means?", "flow"),
        check and check.kind == "passed" and dice(check.faces, check.sides),
        key=entry.id,
        data_into_view=_is_news(state, entry),
        data_testid="found",
    )


def _event(state: State, entry: Entry) -> Node | None:
    staged = state.game.story.threats.question
    engine = threat_as_told(state.game, entry.threats[0]) if entry.threats else None
    if not (engine and (event := engine.event)) or (isinstance(staged, Eruption) and staged.engine == engine.id):
        return None
    answers = [
        h("p.told", h("b", f"{QUESTIONS[part]}: "), user_text(text)) for part, text in event.answers.items() if text
    ]
    back = "Return to the scene" if event.account or answers else "Write what happened"
    return h(
        "section.erupted",
        eyebrow("It erupts", event.deflected and f", {DEFLECTED[event.deflected]}"),
        user_text(engine.name, "h3"),
        h("div.account", answers, event.account and markdown(event.account)),
        bool(event.response)
        and h(
            "p.aside", dice(event.response), f"First response: {margin_in_words(event.response_total, event.target)}"
        ),
        link(back, state.route.to("threats", engine.id), "quiet small", glyph="Pencil"),
        key=entry.id,
        data_testid="erupted",
    )


def _with_line(state: State, entry: Entry, told: str, label: str, *, asks: bool = False) -> Node:
    """The field is there when it `asks` for a line, or has one to mend."""
    field = (asks or bool(line_on(state.game, entry))) and jotting(state, line_spot(entry), "", label, label, "flow")
    return h("div.noted", h("p.aside", told), field, key=entry.id, data_into_view=_is_news(state, entry))


def next_arc() -> Node:
    return row(
        button("Begin a veiled arc", act(set_up_veil), "primary"),
        button("Add an open threat", act(set_up_threat)),
        look="centred",
    )


def in_flow(state: State, entry: Entry) -> Node | None:
    """None for bookkeeping."""
    kind, news = entry.kind, _is_news(state, entry)
    if kind == "clue":
        return _clue(state, entry)
    if kind == "erupted":
        return _event(state, entry)
    if kind == "quiet":
        told = [eyebrow("A quiet beat", tag="span"), quiet_in_words(entry)]
        return h("p.quiet-beat", told, key=entry.id, data_into_view=news, data_testid="quiet")
    if kind == "soft":
        return _with_line(state, entry, sentence(entry), "How did they get in each other’s way?", asks=True)
    if kind == "answer":
        return _with_line(state, entry, sentence(entry), "How did you find out?")
    if kind == "earned" and state.game.writing.jotted(*line_spot(entry)) is not None:
        deed = next((words for how, words in EARNINGS.items() if how == entry.how), "A deed")
        return _with_line(state, entry, f"{deed}, for a point.", "What did you do?", asks=True)
    if kind in _TOLD_PLAINLY and entry.how != "declined":
        offer = kind == "veil" and entry.how == "over" and news and next_arc()
        return h("div.noted", h("p.aside", sentence(entry)), offer, key=entry.id, data_into_view=news)
    return None
