"""The Omens, with the die that each last rolled, and the dialogs that add and edit one."""

from collections.abc import Callable

from knell.clock.omens import add_omen, edit_omen, remove_omen, reopen_omen, resolve_omen, reveal_omen
from knell.game.turn import Turn
from knell.state.clock import HITS_FROM, Clock, Omen
from knell_web.clock.forecast import worth_of_resolving
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.moves import make, play
from knell_web.shell.state import State
from knell_web.ui.actions import sends
from knell_web.ui.dice import die
from knell_web.ui.fields import Fields
from knell_web.ui.kit import button, hint, panel, row, submit, tag, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.reader import Reader


def _add(app: App, form: Reader) -> None:
    make(app, add_omen, form.typed("name"), form.typed("description"), form.flag("secret"))


def _edit(app: App, form: Reader, omen: int) -> None:
    make(app, edit_omen, omen, form.typed("name"), form.typed("description"), form.flag("secret"))


def _fields(fields: Fields, *, new: bool) -> list[Node]:
    return [
        fields.text("name", "Name", placeholder="The wells turn to brine", data_next=new or None),
        fields.prose("description", "Description", "What is happening, and what would stop it."),
        fields.check("secret", "Secret", "It rolls as usual, but the players do not see it until it is revealed."),
    ]


def _new_omen(state: State) -> list[object]:
    fields = state.fields("new-omen")
    return ["Add an Omen", fields.form(sends(_add), _fields(fields, new=True), row(submit("Add the Omen")))]


def _omen_details(state: State, omen: int) -> list[object]:
    clock = state.game.story.clock
    found = next((each for each in clock.omens if each.id == omen), None) if clock else None
    if found is None:
        return ["Omen", hint("That Omen is no longer on the clock.")]
    fields = state.fields(
        f"edit-omen-{omen}", {"name": found.name, "description": found.description, "secret": found.hidden}
    )
    remove = button("Remove the Omen", play(remove_omen, omen=omen), "quiet", glyph="Trash2")
    return [found.name, fields.form(sends(_edit, omen), _fields(fields, new=False), row(submit("Save"), remove))]


def _omen(omen: Omen, worth: str, *, live: bool, roomy: bool) -> Node:
    name = f"omen-{omen.id}"
    words = [
        h("span", user_text(omen.name, id=name), omen.hidden and tag("secret")),
        roomy and not omen.resolved and omen.description and user_text(omen.description, "small.about"),
        bool(worth) and not omen.resolved and h("small.worth", worth),
    ]

    def control(label: str, rule: Callable[[Turn, int], None], glyph: str = "") -> Node:
        return button(label, play(rule, omen.id), f"quiet small {label.lower()}", glyph=glyph, aria_describedby=name)

    return h(
        "li",
        h("span.die.blank", icon("Check")) if omen.resolved else die(omen.face, hit=omen.face >= HITS_FROM),
        h("button.name", words, type="button", do=opens(_omen_details, omen=omen.id)) if live else h("p.name", words),
        live and omen.hidden and control("Reveal", reveal_omen, "Eye"),
        live and (control("Reopen", reopen_omen) if omen.resolved else control("Resolve", resolve_omen)),
        class_="resolved" if omen.resolved else "",
        key=omen.id,
        data_testid="omen",
    )


def panel_of_omens(state: State, clock: Clock) -> Node:
    worth = worth_of_resolving(state, clock) if state.game.story.options.foresight and clock.live else ""
    roomy = not state.game.story.threats.live
    return panel(
        f"Omens · {len(clock.in_play)} in play",
        h("ul.omens", [_omen(omen, worth, live=clock.live, roomy=roomy) for omen in clock.omens])
        if clock.omens
        else hint("No Omen hastens the Doom. Add a subplot that the heroes can resolve."),
        tools=clock.live
        and row(
            h("small", "a 5 or 6 takes a moment"), button("Add an Omen", opens(_new_omen), "bare quiet", glyph="Plus")
        ),
        key="omens",
        data_region=True,
    )
