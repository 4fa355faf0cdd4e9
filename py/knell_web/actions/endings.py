"""The rewind and the epilogue."""

from knell.groundwork.errors import Refused
from knell_web.actions.play import make
from knell_web.app import App
from knell_web.forms.pacing import left_from, left_values
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft


def arrive(app: App) -> None:
    if clock := app.campaign.story.clock:
        app.state.draft = Draft(left_values(clock, app.campaign.timer.played))


def rewind(app: App, values: Values) -> None:
    form, clock = Reader(values), app.campaign.story.clock
    left = left_from(form, clock, app.state.now) if clock else 0
    words = {"own_price": form.prose("own_price"), "back_to": form.text("back_to"), "omen": form.text("omen")}
    form.check()
    make(app, "rewind", left=left, **words)
    app.go(app.state.route.to(), replace=True)


def remember_hero(app: App, values: Values) -> None:
    hero, fate = values["hero"].strip(), values["fate"].strip()
    if not fate:
        raise Refused("Write what became of them first.")
    make(app, "note", text=f"{hero}: {fate}" if hero else fate)
    app.state.draft.refill({"hero": "", "fate": ""})
    app.state.focus = "f-hero"


def close_story(app: App, values: Values) -> None:
    typed = app.state.draft.values
    if typed.get("fate", "").strip():
        remember_hero(app, {"hero": ""} | typed)
    make(app, "close_story", words=values["words"].strip())
    app.go(app.state.route.to(), replace=True)
    app.state.focus = ""
    app.show("clock.silence")
