"""A new clock for a campaign under way: its first, a new beginning, or a greater Doom."""

from knell_web.forms.clock import clock_from
from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.clock_form import clock_fields, clock_summary, omens_panel, resolving_choice
from knell_web.views.fields import Fields, live_form
from knell_web.views.kit import link, not_now, panel, sheet, submit

_OPENINGS = {
    "doom": (
        "A new beginning",
        (
            "The world is changed, and the stakes are higher. What new Doom grew from the old one? "
            "Keep your heroes or make new ones: the journal goes on, and threats in play stay."
        ),
    ),
    "victory": (
        "A greater Doom",
        "The heroes won, and something worse was waiting. Name it, and plan the next stretch.",
    ),
}


def screen(state: State) -> Node:
    old = state.game.story.clock
    if old and old.live:
        return not_now(state, "The clock is running", "A campaign has one clock at a time.")
    title, lead = _OPENINGS.get(
        old.phase if old else "", ("Set a clock", "Give the story a Doom, and a time to beat it in.")
    )
    fields, form = Fields.of(state.draft)
    setup = clock_from(form, state.draft)
    launch = h(
        "div.panel.stack.launch",
        clock_summary(form, setup),
        bool(setup.omens) and resolving_choice(fields),
        submit("Set the clock", "primary large"),
        link("Back to the table", state.route.to(), "quiet"),
    )
    parts = h("div.stack", panel("The clock", clock_fields(state, fields, form, setup)), omens_panel(state, fields))
    return sheet(
        title, live_form(act("setup.start_clock"), parts, launch, look="split", long=True), lead=lead, look="wide"
    )
