"""Managing a threat, reading a clue, and earning a point."""

from knell_web.forms.engine import engine_from
from knell_web.nodes import Action, Node, act, h, play
from knell_web.state import State
from knell_web.views.clues import marks
from knell_web.views.engine_form import engine_fields
from knell_web.views.fields import Fields, live_form
from knell_web.views.kit import button, eyebrow, hint, link, move_button, move_form, option, refusal, row, submit
from knell_web.views.threat_panel import role_of
from knell_web.views.threats import outlook_of
from knell_web.words.counts import signed
from knell_web.words.entries import EARNINGS

_PROMPTS = {
    "nature": ("Is it…", ("literal", "symbolic", "misleading")),
    "subject": ("Does it point to a…", ("person", "place", "faction", "method")),
    "aspect": ("Does it tell of…", ("timing", "intent", "means")),
}
_EARNED_BY = {
    "clue": "You followed where a clue led.",
    "intelligence": "You asked, spied or studied.",
    "defences": "You made ready for what is coming.",
}


def _choice(state: State, title: str, detail: str, action: Action, **more: object) -> Node:
    return option(title, detail, action, why=refusal(state, action), **more)  # type: ignore[arg-type]


def engine(state: State, engine: int) -> list[object]:
    threats = state.game.story.threats
    found = threats.find_live(engine)
    if found is None:
        return ["Threat", hint("That threat is no longer in play.")]
    overlaps = [
        move_button(state, other.name, play("declare_overlap", first=engine, second=other.id), "small", dir="auto")
        for other in threats.others(engine)
    ]
    return [
        found.name,
        eyebrow(f"{role_of(threats, found)} · Doom Rating {signed(found.doom_rating)}"),
        h(
            "div.menu",
            move_button(state, "Check it now", play("check_now", engine=engine), glyph="Dices"),
            engine != threats.primary and button("Make it primary", play("make_primary", engine=engine), glyph="Flag"),
            link("All its clues", state.route.to("threats", engine), glyph="ScrollText"),
            button("Edit or correct", act("threats.edit", engine=engine), glyph="Pencil"),
            button("Retire it", play("retire_engine", engine=engine), glyph="Archive"),
            button("Optional rules", act("details.edit"), glyph="SlidersHorizontal"),
        ),
        hint("Retire a threat that the story has left behind. It has no event, and its clues stay readable."),
        bool(overlaps) and row(hint("Declare that its clues overlap with:"), overlaps),
        outlook_of(state, found),
    ]


def setup(state: State, engine: int = 0) -> list[object]:
    draft, story = state.form, state.game.story
    fields, form = Fields.of(draft, "threat")
    key, linked, found = draft.engines[0], bool(story.clock), story.threats.find_live(engine)
    chosen = engine_from(form, draft, key, linked=linked)
    return [
        "Edit the threat" if engine else "Add a threat",
        live_form(
            act("threats.save", engine=engine),
            engine_fields(fields, draft, key, chosen, linked=linked),
            found and fields.text("doom_rating", "Correct its Doom Rating", placeholder=str(found.doom_rating)),
            row(submit("Save" if engine else "Add the threat")),
        ),
    ]


def clue(state: State, engine: int, clue: int) -> list[object]:
    holder = state.game.story.threats.find(engine)
    found = next((each for each in holder.clues if each.id == clue), None) if holder else None
    if not (holder and found):
        return ["Clue", hint("That clue is no longer here.")]
    fields = Fields({name: getattr(found, name) for name in ("reading", *_PROMPTS)}, scope="clue")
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
        move_form(
            "read_clue",
            {"engine": engine, "clue": clue},
            reading,
            prompts,
            row(submit("Save the reading")),
            live=act("page.keep"),
        ),
    ]


def earn(state: State) -> list[object]:
    return [
        "Earn a point",
        hint("Countermeasure Points bend checks and blunt events. You can hold five. What did you do?"),
        [_choice(state, title, _EARNED_BY[how], play("earn", how=how)) for how, title in EARNINGS.items()],
    ]


def press(state: State, move: str) -> list[object]:
    threats, reckless = state.game.story.threats, move == "act_recklessly"
    return [
        "A reckless act" if reckless else "A defensive preparation",
        hint(
            "Which threat does it provoke? It is checked now."
            if reckless
            else "Which threat does it hold off? It skips its next check."
        ),
        [
            _choice(
                state,
                each.name,
                role_of(threats, each),
                play(move, engine=each.id),
                key=each.id,
                data_next=each.id == threats.primary or None,
            )
            for each in sorted(threats.live, key=lambda each: each.id != threats.primary)
        ],
    ]
