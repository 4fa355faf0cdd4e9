"""Arriving at an address: opening its campaign, and loading what its screen shows."""

from importlib import import_module
from typing import TYPE_CHECKING

from knell.groundwork.errors import Malformed, TooNew
from knell.state.plan import HOUR
from knell_web.routes import Route, route_of
from knell_web.seat import Seat
from knell_web.state import Draft, Trouble

if TYPE_CHECKING:
    from knell_web.app import App

# These screens load something on arrival, through `arrive` in the named module of actions.
_ARRIVALS = {
    "home": "campaigns",
    "backups": "backups",
    "preview": "presets",
    "setup": "setup",
    "new_clock": "setup",
    "tables": "tables",
    "rewind": "endings",
}
_RECAP_AFTER = 24 * HOUR


def address_changed(app: "App", fragment: str) -> None:
    """By Back, Forward, or a link opened in this tab. Back alone never leaves the players' view."""
    route = app.state.route
    if route.section == "players" and app.seat and route_of(fragment).screen not in ("players", "preview"):
        app.device.page.show_address(route.fragment, replace=False)
        app.show("players.leave")
    else:
        app.arrive(fragment)


def arrive(app: "App", route: Route) -> None:
    state = app.state
    if app.seat and (app.seat.id != route.campaign or app.seat.display != route.second_window):
        app.leave_campaign()
    if route.for_players:
        state.toast = state.occasion = None
        app.device.page.announce("")
    state.route, state.trouble, state.dialog, state.subject, state.draft = route, None, None, None, Draft()
    if route.campaign and not app.seat:
        state.trouble = _open(app, route.campaign)
    if not state.trouble and route.screen in _ARRIVALS:
        import_module(f"knell_web.actions.{_ARRIVALS[route.screen]}").arrive(app)


def _open(app: "App", campaign: str) -> Trouble | None:
    state = app.state
    state.campaign, state.faces, state.note, state.notices = None, {}, "", set()
    if app.campaigns.is_deleted(campaign):
        return Trouble("deleted")
    if campaign not in app.campaigns.ids():
        return Trouble("missing")
    try:
        app.seat = Seat(app.device, app.campaigns, campaign, app.change, display=state.route.second_window)
    except TooNew as fault:
        return Trouble("newer", str(fault))
    except Malformed as fault:
        report: Trouble = import_module("knell_web.actions.backups").damage_report(app, campaign, fault)
        return report
    if state.now - app.seat.campaign.last_played >= _RECAP_AFTER:
        state.notices.add("recap")
    return None
