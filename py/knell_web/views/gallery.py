"""The bundled presets."""

from knell_web.gallery import NAMES, bundled
from knell_web.nodes import Node, h
from knell_web.state import State
from knell_web.views.kit import eyebrow, sheet, tag
from knell_web.views.ring import emblem
from knell_web.words.counts import counted, plan_in_words
from knell_web.words.summaries import kind_of


def _card(name: str) -> Node:
    preset = bundled(name)
    clock, engines = preset.clock, preset.engines
    facts = [
        clock and plan_in_words(clock.plan),
        clock and counted(len(clock.omens), "Omen"),
        engines and counted(len(engines), "threat"),
        engines and f"{engines[0].pace.name} pace",
    ]
    stock = clock.stock if clock else 0
    return h(
        "li.option",
        h(
            "header",
            emblem(stock, stock),
            h("div", eyebrow(kind_of(preset)), h("h2", h("a", preset.about.name, href=f"#preset={name}"))),
        ),
        h("p", preset.about.premise.partition(". ")[0].removesuffix("."), "."),
        h("div.marks", [tag(fact) for fact in facts if fact]),
    )


def screen(state: State) -> Node:
    lead = "Games ready for the table. Open one to read it: nothing is stored until you begin."
    return sheet("Gallery", h("ul.gallery", [_card(name) for name in NAMES]), lead=lead, look="wide")
