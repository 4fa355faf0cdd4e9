"""The players' view on the Guide's own device."""

from knell.clock.advancing import toll
from knell_web.clock.stage import readiness
from knell_web.players.dialogs import leave_players_view
from knell_web.players.picture import ForPlayers, picture
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.moves import play
from knell_web.shell.routes import PRESET, Route
from knell_web.shell.state import State
from knell_web.shell.tray import tray
from knell_web.ui.actions import Action
from knell_web.ui.kit import button, hint
from knell_web.ui.nodes import Node


def _toll(state: State) -> Node | None:
    if state.following or state.players_dice is None:
        return None
    if state.players_dice:
        return tray(state, state.players_dice, play(toll).move)
    return button("Roll the toll", play(toll), "primary", glyph="Dices", shortcut="b")


def _warning(state: State, *, running: bool) -> str:
    if state.unsaved:
        return "The game is not being saved."
    if state.shared and state.shared.touch:
        return "Out of touch with the players online."
    return readiness(state) if running and not state.following else ""


class Players(ForPlayers):
    title = "Players’ view"

    def __init__(self, app: App) -> None:
        self.guarded = not app.state.route.second_window

    def guard(self, route: Route) -> Action | None:
        """Back alone never leaves the players' view."""
        return (
            opens(leave_players_view) if self.guarded and not (route.for_players or route.section == PRESET) else None
        )

    def draw(self, state: State) -> Node:
        assert state.players is not None
        return picture(
            state,
            state.players,
            hint(_warning(state, running=state.players.running)),
            self.guarded and button("Leave the players’ view", opens(leave_players_view), "bare quiet", glyph="X"),
            beneath=_toll(state),
            data_guarded=self.guarded or None,
        )
