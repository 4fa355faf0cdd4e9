"""The clock's moves that are asked for in words: lengths, numbers and a new plan."""

from knell.groundwork import limits
from knell.groundwork.errors import Refused
from knell.groundwork.typed_numbers import length_in_words, read_length, read_number
from knell.state.clock import Clock
from knell_web.actions.play import make
from knell_web.app import App
from knell_web.forms.clock import plan_from, plan_values
from knell_web.forms.pacing import WISH, left_values
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft


def _clock(app: App) -> Clock:
    if (clock := app.campaign.story.clock) is None:
        raise Refused("This campaign has no clock.")
    return clock


def move_toll(app: App, values: Values) -> None:
    minutes = read_length(values["minutes"], bare="minutes")
    make(app, "move_toll", later=minutes if values["way"] == "later" else -minutes)


def stopped(app: App, values: Values) -> None:
    make(app, "stopped_ago", minutes=read_length(values["minutes"], bare="minutes", most=limits.FORGOTTEN_MINUTES))


def partly(app: App, values: Values) -> None:
    make(app, "answer_away", answer="partly", minutes=read_length(values["minutes"], bare="minutes"))


def change_moments(app: App, values: Values) -> None:
    count = read_number(values["count"], "the number of moments", 1, limits.MOMENTS)
    make(app, "change_moments", by=count if values["way"] == "give" else -count, reason=values["reason"])


def edit_plan(app: App) -> None:
    clock = _clock(app)
    values = {"doom": clock.doom, "moments": clock.moments, "interval": length_in_words(clock.interval)}
    app.show("plan.change", Draft(plan_values(clock.plan) | values | {"softer": clock.softer}))


def change_plan(app: App, values: Values) -> None:
    clock = _clock(app)
    form = Reader(plan_values(clock.plan) | values)
    changes = {
        "plan": plan_from(form),
        "moments": form.number("moments", "the number of moments", 1, limits.MOMENTS, None),
        "interval": form.length("interval", None, "minutes"),
        "doom": form.text("doom"),
    }
    form.check()
    make(app, "change_plan", **changes, softer=form.flag("softer"))


def fit(app: App) -> None:
    app.show("plan.fit", Draft(WISH | left_values(_clock(app), app.campaign.timer.played)))
