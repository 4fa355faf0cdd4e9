"""A field for words typed on a clue, an eruption or an entry."""

from typing import Any

from knell.engines.readings import Spot
from knell_web.shell.margins import margin_field
from knell_web.shell.state import State
from knell_web.ui.nodes import Node, h


def jotting(state: State, spot: Spot, stored: str, label: str, placeholder: str, place: str, **more: Any) -> Node:
    """`stored` is shown until something is typed. The same words may show in more than one `place` on a page."""
    text = spot.words(state.game.writing, stored)
    return margin_field(state, *spot, text, label, placeholder, place=f"{place}-", **more)


def captioned(state: State, spot: Spot, stored: str, label: str, placeholder: str, place: str, **more: Any) -> Node:
    """With its label in sight."""
    field = jotting(state, spot, stored, label, placeholder, place, **more)
    return h("div.captioned", h("span", label, aria_hidden=True), field)
