"""The whole page: the frame, the current screen, and whatever lies over them."""

from importlib import import_module

from knell_web.nodes import Node, act, h, icon
from knell_web.state import Flash, State
from knell_web.views.frame import framed
from knell_web.views.kit import button, fault
from knell_web.views.ticking import figures

_REMEMBERED = ("home", "table", "journal", "threats")
_TITLES = {
    "setup": "New campaign",
    "preview": "Preset",
    "gallery": "Gallery",
    "tables": "Clue tables",
    "backups": "Backups",
    "help": "Help",
    "journal": "Journal",
    "threats": "Threats",
    "players": "Players’ view",
}


def _toast(toast: Flash) -> Node:
    offer = toast.offer and button(*toast.offer, "small")
    close = button("Dismiss", act("page.dismiss"), "bare quiet", glyph="X")
    return h("div.toast", h("p", toast.text), offer, close, class_=toast.kind, key=toast.until, data_testid="toast")


def _occasion(occasion: Flash) -> Node:
    glyph = {"toll": "BellRing", "doom": "Skull", "eruption": "Flame", "rest": "Tent"}[occasion.kind]
    words = h("div", icon(glyph), h("strong", occasion.text), h("span", occasion.detail, dir="auto"))
    return h("div.occasion", words, class_=occasion.kind, key=occasion.until, aria_hidden=True, data_testid="occasion")


def _overlay(state: State) -> object:
    flashes = [state.occasion and _occasion(state.occasion), state.toast and _toast(state.toast)]
    if not (dialog := state.dialog):
        return h("aside.flashes", flashes, aria_label="Notices") if any(flashes) else None
    module, name = dialog.name.split(".")
    title, *body = getattr(import_module(f"knell_web.views.dialogs.{module}"), name)(state, **dialog.details)
    heading = h("h2", title, id="dialog-title", dir="auto")
    close = button("Close", act("page.close"), "bare quiet", glyph="X")
    # A modal dialog covers everything else, so a toll is shown from inside it.
    inside = h("div.inner", h("header", heading, close), fault(dialog.error), body)
    return h("dialog", inside, flashes, key=dialog.name, aria_labelledby="dialog-title", data_region=True)


def page(state: State) -> dict[str, object]:
    route = state.route
    screen = import_module(f"knell_web.views.{'trouble' if state.trouble else route.screen}").screen(state)
    names = (_TITLES.get(route.screen), state.campaign and state.campaign.story.about.name, "Knell")
    return {
        "screen": h("main", screen, tabindex=-1, key="players") if route.for_players else framed(state, screen),
        "overlay": _overlay(state),
        "live": figures(state),
        "title": " · ".join(name for name in names if name),
        "theme": state.settings.theme,
        "place": route.fragment,
        "focus": state.focus,
        "unsaved": bool(state.unsaved),
        "remember": route.screen in _REMEMBERED and not state.trouble and not state.unsaved,
    }
