"""The event: every clue and its reading, beside who, what, when, where and how. Each field saves when it is left."""

from knell.engines.clues import read_clue
from knell.engines.events import aim_response, buy_advantage, leave_event, respond, twist_clue, write_event
from knell.engines.points import cost
from knell.moves import move_of
from knell.odds.chance import percent
from knell.odds.response import response_chance
from knell.state.threats import Clue, Engine, Event
from knell_web.shell.app import App
from knell_web.shell.moves import play, refusal
from knell_web.shell.state import State
from knell_web.shell.tray import roll
from knell_web.threats.clues import marks, prompts
from knell_web.threats.form import aim_from
from knell_web.threats.words import DEFLECTED, margin_in_words, twist_in_words
from knell_web.ui.actions import sends
from knell_web.ui.counts import counted
from knell_web.ui.dice import dice, die
from knell_web.ui.fields import columns
from knell_web.ui.kit import button, disabled, eyebrow, fault, hint, option, row, tag, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.reader import Reader

_QUESTIONS = {
    "who": "is behind it?",
    "what": "happens?",
    "when": "does it strike?",
    "where": "does it fall?",
    "how": "did the clues foretell it?",
}


def _save_readings(app: App, form: Reader, engine: int, clue: int) -> None:
    app.play(move_of(read_clue, engine, clue, form.chosen("reading"), final_reading=form.chosen("final_reading")))


def _save_event(app: App, form: Reader, engine: int) -> None:
    app.play(move_of(write_event, engine, *(form.chosen(name) for name in _QUESTIONS)))


def _aim(app: App, form: Reader, engine: int) -> None:
    """What cannot be read stays in the draft, where it holds back the roll."""
    modifier, target = aim_from(form)
    form.check()
    app.play(move_of(aim_response, engine, modifier, target))


def _clue(state: State, engine: Engine, clue: Clue) -> Node:
    fields = state.fields(f"clue-{clue.id}", {"reading": clue.reading, "final_reading": clue.final_reading})
    untested = state.game.story.options.twists and not clue.twist and engine.next_twist is None
    verdict = twist_in_words(clue.twist)
    return h(
        "li",
        fields.saving_form(
            sends(_save_readings, engine.id, clue.id),
            row(
                user_text(clue.words, "b", data_testid="clue"),
                prompts(clue) and tag(prompts(clue)),
                marks(engine, clue),
            ),
            columns(
                fields.prose("reading", "First reading", rows=1), fields.prose("final_reading", "In truth", rows=1)
            ),
            bool(clue.twist) and h("p.twist", die(clue.twist), h("b", verdict[0]), f" {verdict[1]}"),
            untested and h("p.twist", "Not tested"),
            look="",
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
        row(roll(state, f"Test “{clue.words}”", play(twist_clue, engine=engine.id), "")),
        data_testid="twists",
        data_region=True,
    )


def _response(state: State, engine: Engine, event: Event) -> Node:
    title = eyebrow("Your first response (optional)", tag="h4")
    if event.response:
        verdict = h("p", margin_in_words(event.response_total, event.target))
        return h("div.bench", title, row(dice(event.response), verdict), data_testid="response")
    fields = state.fields(f"response-{engine.id}", {"modifier": event.modifier, "target": event.target})
    form = Reader(fields.values)
    aim_from(form)
    unread, buy = " ".join(form.errors.values()), play(buy_advantage, engine.id)
    plain, better = (percent(response_chance(event.target - event.modifier, advantage=each)) for each in (False, True))
    odds, lacking = state.game.story.options.foresight, refusal(state, buy)
    price = h("b", counted(cost("advantage", engine), "point"))
    effect = f" · roll three dice and keep the best two{f', success {plain} → {better}' * odds}"
    return h(
        "div.bench",
        title,
        hint(f"How well do you react? Roll 2d6, add any skill or bonus, and reach the target{f' ({plain})' * odds}."),
        fields.saving_form(
            sends(_aim, engine.id),
            columns(fields.text("modifier", "Modifier"), fields.number("target", "Target")),
            look="",
        ),
        hint(f"You have advantage{f' ({better} to succeed)' * odds}. Roll here, or in your own game’s way.")
        if event.advantage
        else option("Advantage", [price, effect], buy, why=lacking and f"Three dice, keeping the best two. {lacking}"),
        row(disabled("Respond", unread) if unread else roll(state, "Respond", play(respond, engine=engine.id), "")),
        fault(unread),
        data_testid="response",
        data_region=True,
    )


def workbench(state: State, engine: Engine, *, in_hand: bool = False) -> Node:
    event = engine.event or Event(0)
    fields = state.fields(f"event-{engine.id}", event.answers)
    clues = h("ol.readings", [_clue(state, engine, clue) for clue in engine.clues])
    heading = h(
        "header",
        icon("Flame"),
        h("h3", user_text(engine.name), " erupts" if in_hand else ": the event"),
        event.deflected and tag(DEFLECTED[event.deflected]),
        in_hand and button("Continue", play(leave_event), "primary", data_next=True),
        data_into_view=in_hand or None,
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
                fields.saving_form(
                    sends(_save_event, engine.id),
                    [
                        fields.prose(name, name.title(), rows=1, placeholder=f"… {ask}")
                        for name, ask in _QUESTIONS.items()
                    ],
                ),
                _response(state, engine, event),
            ),
        ),
        key=engine.id,
        data_testid="event",
    )
