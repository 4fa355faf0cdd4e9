"""The dialogs that add an Omen, and show and edit one."""

from knell.clock.omens import add_omen, edit_omen, explain_omen, remove_omen, take_back_step, tick_step
from knell.state.clock import Omen
from knell.state.clock_setup import OmenSetup
from knell_web.clock.form import omen_from, omen_parts
from knell_web.clock.words import FOR_PLAYERS, STEPS
from knell_web.shell.app import App
from knell_web.shell.moves import make, play
from knell_web.shell.state import State
from knell_web.ui.actions import sends
from knell_web.ui.fields import Fields
from knell_web.ui.kit import button, eyebrow, hint, row, submit, tag, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader


def _add(app: App, form: Reader) -> None:
    new = omen_from(form)
    form.check()
    make(app, add_omen, new.name, new.description, new.secret, new.for_players, new.steps)


def _edit(app: App, form: Reader, omen: int, resolved: bool) -> None:
    new, resolution = omen_from(form), form.prose("resolution")
    form.check()
    make(app, edit_omen, omen, new.name, new.description, new.secret, new.for_players, new.steps)
    if resolved:
        make(app, explain_omen, omen, resolution)


def _words(fields: Fields, *, new: bool) -> list[Node]:
    return [
        fields.text("name", "Name", placeholder="The wells turn to brine", data_next=new or None),
        fields.prose("for_players", "For the players", FOR_PLAYERS, rows=1),
        fields.prose(
            "description", "Description", "For the Guide alone: what is behind it, and what would stop it.", rows=1
        ),
    ]


def _secrecy(fields: Fields) -> Node:
    return fields.check("secret", "Secret", "It rolls as usual, but the players do not see it until it is revealed.")


def new_omen(state: State) -> list[object]:
    fields = state.fields("new-omen")
    steps = fields.prose("steps", "Steps", STEPS)
    send = row(submit("Add the Omen"))
    return ["Add an Omen", fields.form(sends(_add), _words(fields, new=True), steps, _secrecy(fields), send)]


def _past_steps(omen: Omen) -> Node | None:
    past = [
        h("li", user_text(step.text), step.fate == "skipped" and tag("skipped"), class_=step.fate)
        for step in omen.steps
        if step.fate
    ]
    back = button("Take back the last", play(take_back_step, omen.id), "quiet small", glyph="Undo2")
    return h("div.field", eyebrow("Steps so far", tag="h3"), h("ol.past-steps", past), row(back)) if past else None


def omen_details(state: State, omen: int) -> list[object]:
    clock = state.game.story.clock
    found = next((each for each in clock.omens if each.id == omen), None) if clock else None
    if found is None:
        return ["Omen", hint("That Omen is no longer on the clock.")]
    as_it_is = OmenSetup(found.name, found.description, found.hidden, found.for_players, found.to_come)
    fields = state.fields(f"edit-omen-{omen}", omen_parts(as_it_is) | {"resolution": found.resolution})
    can_worsen = bool(found.to_come) and not found.resolved
    return [
        found.name,
        fields.form(
            sends(_edit, omen, found.resolved),
            found.resolved and fields.prose("resolution", "How it was resolved", rows=1),
            _words(fields, new=False),
            _past_steps(found),
            fields.prose("steps", "Steps to come", STEPS),
            _secrecy(fields),
            row(
                submit("Save"),
                can_worsen and button("Tick the next step", play(tick_step, omen), "quiet", glyph="Check"),
                button("Remove the Omen", play(remove_omen, omen), "quiet", glyph="Trash2"),
            ),
        ),
    ]
