"""A fusion check on offer, and the choice that each result asks for."""

from knell.engines.fusion import decline_fusion, fuse, interfere, roll_fusion, subsume, touch
from knell.engines.roster import strongest
from knell.state.threats import Engine, Fusion
from knell_web.shell.app import App
from knell_web.shell.moves import make, play
from knell_web.shell.state import State
from knell_web.shell.tray import roll
from knell_web.ui.actions import sends
from knell_web.ui.counts import signed
from knell_web.ui.dice import dice
from knell_web.ui.fields import columns
from knell_web.ui.kit import button, eyebrow, hint, option, row, submit, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader

_TRIGGERS = {
    "eruption": "the eruption may touch it",
    "peak": "both are at Doom Rating 8",
    "overlap": "their clues overlap",
}
_TITLES = {"offer": "Fusion check", "soft": "Soft fusion", "hard": "Hard fusion", "total": "Total fusion"}


def _offer(state: State, fusion: Fusion) -> list[object]:
    live = state.game.story.threats.live
    reasons = " and ".join(_TRIGGERS[trigger] for trigger in fusion.triggers).capitalize().replace("doom r", "Doom R")
    first, second = (state.game.story.threats[each].clues for each in (fusion.first, fusion.second))
    shared = next((f" ({a.words}, and {b.words})" for a in first[:-3:-1] for b in second if a.overlaps(b)), "")
    reasons += shared * ("overlap" in fusion.triggers)
    partners = [
        button(engine.name, play(touch, engine=engine.id), "small", aria_pressed=engine.id == fusion.second, dir="auto")
        for engine in live
    ]
    return [
        hint(f"{reasons}. On 2d6: 2–5 nothing, 6–8 they interfere, 9–11 one swallows the other, 12 a greater threat."),
        fusion.after_eruption and len(live) > 1 and row(hint("It touches:"), partners),
        row(
            roll(state, "Roll", play(roll_fusion), shortcut="r", data_next=True),
            button("Decline", play(decline_fusion)),
        ),
    ]


def _soft(state: State, live: list[Engine]) -> list[object]:
    who = "Both threats" if len(live) > 1 else live[0].name
    return [
        hint("They get in each other’s way. Roll a d6 for how, or pick."),
        h(
            "div.options",
            option("They weaken", f"On 1–3. {who}: Doom Rating falls by 1.", play(interfere, effect="weaker")),
            option("They tangle", f"On 4–6. {who}: every spend costs 1 more.", play(interfere, effect="costlier")),
        ),
        row(roll(state, "Roll", play(interfere), shortcut="r", data_next=True)),
    ]


def _hard(live: list[Engine]) -> list[object]:
    usual = strongest(*live)
    choices = [
        option(
            f"{engine.name} survives",
            f"Doom Rating {signed(engine.doom_rating)}, {engine.pace.name} pace",
            play(subsume, survivor=engine.id),
            key=str(engine.id),
            class_="likely" if engine is usual else "",
            data_next=engine is usual or None,
        )
        for engine in sorted(live, key=lambda engine: engine is not usual)
    ]
    return [
        hint("One swallows the other and takes its clues. Usually the higher rating wins."),
        h("div.options", choices),
    ]


def _fuse(app: App, form: Reader) -> None:
    make(app, fuse, form.typed("name"), form.typed("kind"))


def _total(state: State, first: Engine, second: Engine) -> list[object]:
    donor = strongest(first, second)
    fields = state.fields("fused", {"kind": donor.kind})
    name = fields.text("name", "What do they become?", placeholder="A greater threat", data_next=True)
    return [
        hint(f"Both give way to one greater threat, with all their clues, at Doom Rating {signed(donor.doom_rating)}."),
        fields.form(sends(_fuse), columns(name, fields.text("kind", "Kind")), row(submit("Fuse them"))),
    ]


def fusion_question(state: State, fusion: Fusion) -> Node:
    threats = state.game.story.threats
    first, second = threats[fusion.first], threats[fusion.second]
    live = [engine for engine in (first, second) if engine.fate == "live"]
    if fusion.stage == "offer":
        body = _offer(state, fusion)
    elif fusion.stage == "soft":
        body = _soft(state, live)
    else:
        body = _hard(live) if fusion.stage == "hard" else _total(state, first, second)
    return h(
        "div.question.fusion",
        row(
            h("h3", user_text(first.name), " and ", user_text(second.name)),
            row(eyebrow(_TITLES[fusion.stage]), dice(fusion.faces)),
            look="spread",
        ),
        body,
        key=fusion.stage,
        data_into_view=True,
        data_testid="fusion",
    )
