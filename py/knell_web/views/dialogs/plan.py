"""Changing the plan of a game under way."""

from knell.groundwork import limits
from knell.odds.designer import Suggestion
from knell_web.forms.clock import plan_from
from knell_web.forms.pacing import left_from
from knell_web.nodes import Action, act, h, play
from knell_web.state import State
from knell_web.views.clock_form import plan_fields
from knell_web.views.designer import designer, left_fields
from knell_web.views.fields import Fields, columns, live_form
from knell_web.views.kit import hint, row, submit
from knell_web.words.counts import cadence, counted


def change(state: State) -> list[object]:
    clock = state.game.story.clock
    fields, form = Fields.of(state.form, "plan")
    plan = plan_from(form)
    form.number("moments", "the number of moments", 1, limits.MOMENTS, None)
    timed = clock and clock.timed
    return [
        "Change the plan",
        live_form(
            act("clock.change_plan"),
            fields.text("doom", "The Doom"),
            plan_fields(fields, plan),
            hint(
                "A new plan leaves the moments and the interval alone. ",
                f"By the rules it has {counted(plan.moments, 'moment')}, advancing {cadence(plan.interval)}.",
            ),
            columns(
                fields.number("moments", "Moments in all"), timed and fields.text("interval", "Time between advances")
            ),
            fields.check("softer", "Softer", "However many Omens hit, they take one moment at most."),
            row(submit("Change the plan")),
        ),
    ]


def fit(state: State) -> list[object]:
    clock = state.game.story.clock
    if not (clock and clock.live):
        return ["Fit the time left", hint("The clock has stopped.")]
    fields, form = Fields.of(state.form, "fit")
    left = left_from(form, clock, state.now)

    def applied(chosen: Suggestion) -> Action:
        return play("fit_clock", left=left, moments_left=chosen.moments, softer=chosen.softer)

    choices = designer(fields, form, clock, state.game.timer.played, left, applied)
    return [
        "Fit the time left",
        h("form.stack", left_fields(fields, clock, left), choices, live=act("page.keep")),
        hint("These are the moments left, if no more Omens are resolved. Undo takes the change back."),
    ]
