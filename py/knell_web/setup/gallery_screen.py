"""The bundled presets."""

from knell_web.clock.words import plan_in_words
from knell_web.setup.form import kind_of
from knell_web.setup.gallery import NAMES, bundled
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.ui.counts import counted
from knell_web.ui.kit import eyebrow, sheet, tag
from knell_web.ui.nodes import Node, h
from knell_web.ui.ring import emblem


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


class Gallery(Screen):
    title = "Gallery"

    def draw(self, state: State) -> Node:
        lead = "Games ready for the table. Open one to read it: nothing is stored until you begin."
        return sheet("Gallery", h("ul.gallery", [_card(name) for name in NAMES]), lead=lead, look="wide")
