"""The event: every clue and its reading, beside who, what, when, where and how. Each field saves when it is left."""

from knell.engines.points import cost
from knell.odds.chance import percent
from knell.odds.response import response_chance
from knell.state.threats import Clue, Engine, Event
from knell_web.forms.engine import aim_from
from knell_web.forms.reader import Reader
from knell_web.nodes import Node, act, h, icon, play
from knell_web.state import State
from knell_web.views.clues import marks, prompts
from knell_web.views.dice import dice, die, roll
from knell_web.views.fields import Fields, columns
from knell_web.views.kit import button, eyebrow, fault, hint, option, refusal, row, tag, theirs
from knell_web.words.counts import counted
from knell_web.words.entries import DEFLECTED, margin_in_words, twist_in_words

_QUESTIONS = {
    "who": "is behind it?",
    "what": "happens?",
    "when": "does it strike?",
    "where": "does it fall?",
    "how": "did the clues foretell it?",
}


def _clue(state: State, engine: Engine, clue: Clue) -> Node:
    fields = Fields({"reading": clue.reading, "final_reading": clue.final_reading}, scope=f"clue-{clue.id}")
    untested = state.game.story.options.twists and not clue.twist and engine.next_twist is None
    verdict = twist_in_words(clue.twist)
    save = play("read_clue", engine=engine.id, clue=clue.id)
    return h(
        "li",
        h(
            "form",
            row(theirs(clue.words, "b", data_testid="clue"), prompts(clue) and tag(prompts(clue)), marks(engine, clue)),
            columns(
                fields.prose("reading", "First reading", rows=1), fields.prose("final_reading", "In truth", rows=1)
            ),
            bool(clue.twist) and h("p.twist", die(clue.twist), h("b", verdict[0]), f" {verdict[1]}"),
            untested and h("p.twist", "Not tested"),
            change=save,
            do=save,
            aria_label=f"Readings of clue {engine.clues.index(clue) + 1}, {clue.words}",
        ),
        key=clue.id,
    )


def _twists(state: State, engine: Engine) -> Node | None:
    clue = engine.next_twist
    if not (state.game.story.options.twists and clue):
        return None
    return h(
        "div.bench",
        eyebrow("Obvious, Other, Outlandish", tag="h4"),
        hint("Fill in any first readings, then test each clue. 1–3 it holds, 4–5 it changes, 6 it was wrong: stop."),
        row(roll(state, f"Test “{clue.words}”", play("twist_clue", engine=engine.id), "")),
        data_testid="twists",
        data_region=True,
    )


def _response(state: State, engine: Engine, event: Event) -> Node:
    title = eyebrow("Your first response (optional)", tag="h4")
    if event.response:
        verdict = h("p", margin_in_words(event.response_total, event.target))
        return h("div.bench", title, row(dice(event.response), verdict), data_testid="response")
    *typed_for, typed = state.draft.values.get("aim", (None,))
    form = Reader(
        typed if typed_for == [engine.id, state.rewinds] else {"modifier": event.modifier, "target": event.target}
    )
    aim_from(form)
    fields, unread = Fields(form.values, scope="response"), " ".join(form.errors.values())
    aim, buy = act("threats.aim", engine=engine.id), play("buy_advantage", engine=engine.id)
    plain, better = (percent(response_chance(event.target - event.modifier, advantage=each)) for each in (False, True))
    odds, lacking = state.game.story.options.foresight, refusal(state, buy)
    price = h("b", counted(cost("advantage", engine), "point"))
    effect = f" · roll three dice and keep the best two{f', success {plain} → {better}' * odds}"
    return h(
        "div.bench",
        title,
        hint(f"How well do you react? Roll 2d6, add any skill or bonus, and reach the target{f' ({plain})' * odds}."),
        h("form", columns(fields.text("modifier", "Modifier"), fields.number("target", "Target")), change=aim, do=aim),
        hint(f"You have advantage{f' ({better} to succeed)' * odds}. Roll here, or in your own game’s way.")
        if event.advantage
        else option("Advantage", [price, effect], buy, why=lacking and f"Three dice, keeping the best two. {lacking}"),
        row(
            button("Respond", {}, why=unread)
            if unread
            else roll(state, "Respond", play("respond", engine=engine.id), "")
        ),
        fault(unread),
        data_testid="response",
        data_region=True,
    )


def workbench(state: State, engine: Engine, *, in_hand: bool = False) -> Node:
    event = engine.event or Event(0)
    fields = Fields(event.answers, scope="event")
    save = play("write_event", engine=engine.id)
    clues = h("ol.readings", [_clue(state, engine, clue) for clue in engine.clues])
    heading = h(
        "header",
        icon("Flame"),
        h("h3", theirs(engine.name), " erupts" if in_hand else ": the event"),
        event.deflected and tag(DEFLECTED[event.deflected]),
        in_hand and button("Continue", play("leave_event"), "primary", data_next=True),
        data_calls=in_hand or None,
    )
    return h(
        "div.workbench",
        heading,
        hint(
            "Read the clues as one thing: the worst that is still fair, a surprise that had to happen. ",
            "Let it raise the stakes of what is already there. Each field saves itself, and you can finish later.",
        ),
        h(
            "div.benches",
            h(
                "div",
                eyebrow(counted(len(engine.clues), "clue"), tag="h4"),
                clues if engine.clues else hint("It came without warning. Build it from the scene in front of you."),
                _twists(state, engine),
            ),
            h(
                "div",
                eyebrow("The event", tag="h4"),
                h(
                    "form.stack",
                    [
                        fields.prose(name, name.title(), rows=1, placeholder=f"… {ask}")
                        for name, ask in _QUESTIONS.items()
                    ],
                    change=save,
                    do=save,
                ),
                _response(state, engine, event),
            ),
        ),
        key=f"{engine.id}-{state.rewinds}",
        data_testid="event",
    )
