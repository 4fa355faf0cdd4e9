"""Clues as chips and cards, and the dialog in which one is read."""

from knell.engines.clues import read_clue
from knell.moves import move_of
from knell.state.threats import Clue, Engine
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.page import close
from knell_web.shell.state import State
from knell_web.ui.actions import act, sends
from knell_web.ui.drafts import Draft
from knell_web.ui.kit import button, hint, row, tag, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader

_PROMPTS = {
    "nature": ("Is it…", ("literal", "symbolic", "misleading")),
    "subject": ("Does it point to a…", ("person", "place", "faction", "method")),
    "aspect": ("Does it tell of…", ("timing", "intent", "means")),
}


def prompts(clue: Clue) -> str:
    return " · ".join(filter(None, (clue.nature, clue.subject, clue.aspect)))


def marks(engine: Engine, clue: Clue) -> list[object]:
    return [clue.echo and tag("echo"), clue.origin != engine.id and user_text(f"from {clue.origin_name}", "span.tag")]


def _save_reading(app: App, form: Reader, engine: int, clue: int) -> None:
    reading, nature, subject, aspect = (form.chosen(name) for name in ("reading", *_PROMPTS))
    app.play(move_of(read_clue, engine, clue, reading, nature, subject, aspect))


def _done(app: App, engine: int, clue: int, draft: Draft) -> None:
    """It has saved itself by now, unless it was refused, and then this says why."""
    if draft.typed:
        _save_reading(app, Reader(draft.values), engine, clue)
    close(app)


def clue_reading(state: State, engine: int, clue: int) -> list[object]:
    holder = state.game.story.threats.find(engine)
    found = next((each for each in holder.clues if each.id == clue), None) if holder else None
    if not (holder and found):
        return ["Clue", hint("That clue is no longer here.")]
    fields = state.fields(f"reading-{clue}", {name: getattr(found, name) for name in ("reading", *_PROMPTS)})
    prompts = [
        fields.choice(name, question, {answer: answer.title() for answer in answers} | {"": "Unsure"})
        for name, (question, answers) in _PROMPTS.items()
    ]
    reading = fields.prose(
        "reading",
        "First reading",
        "How does it show itself in this scene? What do you fear it means?",
        rows=2,
        data_next=True,
    )
    return [
        found.words,
        hint(
            "A hint at an actor, a method or an intent. What it truly meant waits for the event. ", marks(holder, found)
        ),
        fields.saving_form(
            sends(_save_reading, engine, clue),
            reading,
            prompts,
            row(button("Save the reading", act(_done, engine, clue, fields.draft), "primary")),
        ),
    ]


def _clue(engine: Engine, clue: Clue, look: str, *more: object) -> Node:
    words = user_text(clue.words, "b", data_testid="clue")
    action = opens(clue_reading, engine=engine.id, clue=clue.id)
    return h("li", h(f"button.{look}", words, *more, type="button", do=action), key=clue.id)


def clue_chips(engine: Engine, most: int) -> Node | None:
    earlier = len(engine.clues) - most
    chips = [_clue(engine, clue, "chip", clue.echo and tag("echo")) for clue in engine.clues[-most:]]
    return h("ul.chips", earlier > 0 and h("li.hint", f"{earlier} earlier"), chips) if chips else None


def clue_cards(engine: Engine, most: int) -> Node:
    cards = [
        _clue(
            engine,
            clue,
            "card",
            user_text(clue.final_reading or clue.reading or "Add a first reading", "small"),
            h("span.marks", prompts(clue) and tag(prompts(clue)), marks(engine, clue)),
        )
        for clue in engine.clues[-most:]
    ]
    return h("ul.cards", cards)
