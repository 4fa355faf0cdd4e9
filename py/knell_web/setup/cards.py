"""A set-up at a glance, for the gallery and My adventures."""

from knell.state.preset import Preset
from knell_web.clock.words import plan_in_words
from knell_web.ui.counts import counted
from knell_web.ui.kit import eyebrow, tag, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.ring import emblem

_KINDS = {"one_shot": "One-shot", "series": "Mini-series", "campaign": "Campaign"}


def kind_of(preset: Preset) -> str:
    if preset.clock is None:
        return "Veiled solo arc" if preset.veiled else "Solo arc"
    kind = _KINDS[preset.clock.plan.span]
    return f"{kind} with threats" if preset.engines or preset.veiled else kind


def card(preset: Preset, title: Node, *more: object, look: str = "option", **attributes: object) -> Node:
    clock, engines = preset.clock, preset.engines
    facts = [
        clock and plan_in_words(clock.plan),
        clock and counted(len(clock.omens), "Omen"),
        engines and counted(len(engines), "threat"),
        engines and f"{engines[0].pace.name} pace",
        preset.veiled and "Threats that Knell keeps secret",
    ]
    stock = clock.stock if clock else 0
    return h(
        "li",
        h("header", emblem(stock, stock), h("div", eyebrow(kind_of(preset)), h("h2", title))),
        h("div.pitch", user_text(preset.about.premise, "p")),
        h("div.marks", [tag(fact) for fact in facts if fact]),
        *more,
        class_=look,
        **attributes,
    )
