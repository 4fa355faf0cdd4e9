"""A new clock for a campaign under way: its first, a new beginning, or a greater Doom."""

from knell.clock.building import start_clock
from knell.state.clock_setup import ClockSetup
from knell_web.clock.fields import clock_fields, clock_summary, omens_panel, resolving_choice
from knell_web.clock.form import clock_from, clock_values
from knell_web.shell.app import App
from knell_web.shell.common import check_form, not_now
from knell_web.shell.moves import make
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.ui.actions import sends
from knell_web.ui.fields import Fields
from knell_web.ui.kit import link, panel, sheet, submit
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader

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


def _start(app: App, form: Reader) -> None:
    setup = clock_from(form)
    check_form(app, form)
    make(app, start_clock, setup)
    app.go(app.state.route.to(), replace=True)


class NewClock(Screen):
    def draw(self, state: State) -> Node:
        old = state.game.story.clock
        if old and old.live:
            return not_now(state, "The clock is running", "A campaign has one clock at a time.")
        title, lead = _OPENINGS.get(
            old.phase if old else "", ("Set a clock", "Give the story a Doom, and a time to beat it in.")
        )
        fields = Fields(
            state.draft("clock", clock_values(ClockSetup(plan=old.plan, softer=old.softer) if old else ClockSetup()))
        )
        form = fields.reader
        setup = clock_from(form)
        launch = h(
            "div.panel.stack.launch",
            clock_summary(form, setup),
            bool(setup.omens) and resolving_choice(fields),
            submit("Set the clock", "primary large"),
            link("Back to the table", state.route.to(), "quiet"),
        )
        parts = h("div.stack", panel("The clock", clock_fields(state, fields, form, setup)), omens_panel(fields))
        return sheet(
            title, fields.form(sends(_start), parts, launch, look="split", long=True, live=True), lead=lead, look="wide"
        )
