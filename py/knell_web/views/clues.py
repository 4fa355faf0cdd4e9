"""Clues as chips and cards."""

from knell.state.threats import Clue, Engine
from knell_web.nodes import Node, h, opens
from knell_web.views.kit import tag, theirs


def prompts(clue: Clue) -> str:
    return " · ".join(filter(None, (clue.nature, clue.subject, clue.aspect)))


def marks(engine: Engine, clue: Clue) -> list[object]:
    return [clue.echo and tag("echo"), clue.origin != engine.id and theirs(f"from {clue.origin_name}", "span.tag")]


def _clue(engine: Engine, clue: Clue, look: str, *more: object) -> Node:
    words = theirs(clue.words, "b", data_testid="clue")
    action = opens("threats.clue", engine=engine.id, clue=clue.id)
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
            theirs(clue.final_reading or clue.reading or "Add a first reading", "small"),
            h("span.marks", prompts(clue) and tag(prompts(clue)), marks(engine, clue)),
        )
        for clue in engine.clues[-most:]
    ]
    return h("ul.cards", cards)
