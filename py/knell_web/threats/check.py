"""The check in hand, with each spend offered at the moment that it applies."""

from typing import Literal

from knell.engines.checks import (
    deflect,
    ease,
    foresee,
    let_erupt,
    roll_all,
    roll_check,
    roll_clue,
    shift,
    shift_targets,
)
from knell.engines.points import Spend, cost
from knell.state.threats import Check, Engine, Eruption, Question
from knell_web.shell.moves import Play, play, refusal
from knell_web.shell.state import State
from knell_web.shell.tray import roll
from knell_web.threats.fusion import fusion_question
from knell_web.threats.odds import risk
from knell_web.threats.workbench import workbench
from knell_web.ui.counts import counted, signed
from knell_web.ui.dice import dice
from knell_web.ui.kit import button, eyebrow, hint, option, row, user_text
from knell_web.ui.nodes import Node, h

_CAUSES = {"beat": "", "demand": " · on demand", "reckless": " · a reckless act", "omen": " · called by an Omen"}


def _spend(state: State, engine: Engine, kind: Spend, title: str, effect: str, action: Play) -> Node:
    detail = [h("b", counted(cost(kind, engine), "point")), f" · {effect}"]
    return option(title, detail, action, why=refusal(state, action), key=str(action.move.details.get("to", "")))


def _before_the_roll(state: State, check: Check, engine: Engine) -> Node:
    story = state.game.story
    against = engine.doom_rating - check.eased
    now = risk(engine.pace, against)

    def odds(then: str) -> str:
        return f", risk {now} → {then}" if story.options.foresight else ""

    targets = shift_targets(story.threats, engine.id)
    shifts = [
        _spend(
            state,
            engine,
            "shift",
            "Shift",
            f"check {other.name} instead{odds(risk(other.pace, other.doom_rating))}"
            + "; its own check still follows" * story.threats.awaits_check(other.id),
            play(shift, to=other.id),
        )
        for other in targets
    ]
    if not targets and len(story.threats.live) > 1:
        shifts = [_spend(state, engine, "shift", "Shift", "", play(shift, to=engine.id))]
    eased = f"needs only {signed(against - 1)}{odds(risk(engine.pace, against - 1))}"
    if against <= engine.pace.dice:
        eased = "no use now: this check cannot fail"
    return h(
        "div.options.spends",
        shifts,
        _spend(state, engine, "ease", "Ease", eased, play(ease)),
        _spend(state, engine, "foresee", "Foresee", f"pass unrolled, with two clues{odds('0%')}", play(foresee)),
    )


def _ready(state: State, check: Check, engine: Engine) -> list[object]:
    story, pace = state.game.story, engine.pace
    against = engine.doom_rating - check.eased
    several = not story.options.table_dice and sum(isinstance(each, Check) for each in story.threats.queue) > 1
    rule = f"{pace.dice}d{pace.sides}: {signed(against)} or more gives a clue, less and it erupts"
    rolls = [
        roll(state, "Roll", play(roll_check), "" if several else "primary", shortcut="r", data_next=True),
        several and button("Roll all", play(roll_all), "primary", shortcut="l"),
    ]
    risked = story.options.foresight and f" ({risk(pace, against)})"
    price = cost("deflect", engine)
    short = against > pace.dice and story.threats.points < price and f" Deflecting a failure would take {price} points."
    return [row(hint(rule, risked, ".", short), rolls, look="rolling"), _before_the_roll(state, check, engine)]


def _failed(state: State, check: Check, engine: Engine) -> list[object]:
    def way(how: Literal["delay", "soften", "redirect"], effect: str) -> Node:
        return _spend(state, engine, "deflect", how.title(), effect, play(deflect, how=how))

    again = f", next check {risk(engine.pace, engine.doom_rating)}" if state.game.story.options.foresight else ""
    verdict = (
        f"Failed: {sum(check.faces)} against {signed(engine.doom_rating - check.eased)}. Let it come, or deflect it:"
    )
    return [
        row(
            dice(check.faces, engine.pace.sides),
            hint(verdict),
            button("Let it erupt", play(let_erupt), "primary", glyph="Flame", data_next=True),
            look="rolling",
        ),
        h(
            "div.options.spends",
            way("delay", f"no event yet; it keeps its clues and rating{again}"),
            way("soften", "it erupts, but less badly"),
            way("redirect", "it erupts, on another target"),
        ),
    ]


def _check(state: State, check: Check) -> Node:
    threats = state.game.story.threats
    engine = threats[check.engine]
    if check.stage == "ready":
        body = _ready(state, check, engine)
    elif check.stage == "failed":
        body = _failed(state, check, engine)
    else:
        passed = f"Passed with {sum(check.faces)}." if check.faces else "Foreseen."
        owed = "two clues" if check.clues_owed > 1 else "the clue"
        body = [hint(f"{passed} Now roll {owed} on {engine.table.name}."), roll(state, "Roll", play(roll_clue))]
    waiting = sum(isinstance(each, Check) for each in threats.queue[1:])
    return h(
        "div.question",
        row(
            user_text(engine.name, "h3"),
            eyebrow(f"Doom Check{_CAUSES[check.cause]}", bool(waiting) and f" · {waiting} more to come"),
            look="spread",
        ),
        body,
        class_=check.stage,
        key=check.stage,
        data_into_view=True,
        data_testid="check",
    )


def question(state: State, asked: Question) -> Node:
    if isinstance(asked, Check):
        return _check(state, asked)
    if isinstance(asked, Eruption):
        return workbench(state, state.game.story.threats[asked.engine], in_hand=True)
    return fusion_question(state, asked)
