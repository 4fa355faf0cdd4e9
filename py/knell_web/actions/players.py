"""Showing the players' view."""

from dataclasses import replace

from knell.groundwork.errors import Refused
from knell.moves import Move
from knell_web.app import App
from knell_web.nodes import Values


def allow(app: App, values: Values) -> None:
    app.play(Move("change_settings", options=replace(app.campaign.story.options, **values)))


def open_window(app: App) -> None:
    if not app.device.page.open_window(app.state.route.to("display")):
        raise Refused("The browser would not open a second window. Allow pop-ups, or show it on this screen.")
    app.state.dialog = None


def leave(app: App) -> None:
    app.go(app.state.route.to(), replace=True)
