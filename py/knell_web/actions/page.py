"""Moving about, dialogs, and this device's own settings."""

from dataclasses import replace
from typing import Any

from knell.groundwork.errors import Refused
from knell.moves import Move
from knell_web.app import App
from knell_web.nodes import Values
from knell_web.storage.settings import Settings, write_settings


def go(app: App, to: str) -> None:
    app.go(to)


def jump(app: App, to: str) -> None:
    app.state.focus = to


def show(app: App, dialog: str, details: dict[str, Any]) -> None:
    app.show(dialog, **details)


def close(app: App) -> None:
    """A clue's reading is kept however its dialog is left. If that is refused, a second try leaves without it."""
    dialog = app.state.dialog
    if dialog and dialog.name == "threats.clue" and (typed := dialog.draft.values):
        dialog.draft.values = {}
        app.play(Move("read_clue", **dialog.details, **typed))
    app.state.dialog = None


def keep(app: App, values: Values) -> None:
    app.state.form.values.update(values)
    if app.state.dialog:
        app.state.dialog.error = ""


def show_more(app: App) -> None:
    values = app.state.draft.values
    values["pages"] = values.get("pages", 1) + 1


def refill(app: App, values: Values) -> None:
    app.state.form.refill(values)


def explain(app: App, reason: str) -> None:
    app.toast(reason, "refusal")


def dismiss(app: App) -> None:
    app.state.toast = None


def drop_notice(app: App, name: str) -> None:
    app.state.notices.discard(name)


def update(app: App) -> None:
    if app.state.unsaved:
        raise Refused("Updating now would lose what is not saved. Export it, and then reload the page.")
    app.device.page.apply_update()


def reload(app: App) -> None:
    app.device.page.reload()


def fill_screen(app: App) -> None:
    app.device.page.toggle_full_screen()


def test_bell(app: App) -> None:
    app.device.ring("toll")
    if app.state.sound == "unavailable":
        app.toast("This browser cannot ring the bell. Tolls are still shown.", "refusal")
    elif app.state.settings.muted:
        app.toast("That is the bell, but tolls are muted.")
    else:
        app.toast("Nothing heard? Check the volume, and the silent switch.")


def _settle(app: App, settings: Settings) -> None:
    app.state.settings = settings
    write_settings(app.device.store, settings)


def mute(app: App) -> None:
    _settle(app, replace(app.state.settings, muted=not app.state.settings.muted))


def change_settings(app: App, values: Values) -> None:
    _settle(app, Settings(values["theme"], not values["bell"], values["shortcuts"]))
