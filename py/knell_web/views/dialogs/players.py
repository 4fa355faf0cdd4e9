"""Entering and leaving the players' view."""

from knell_web.nodes import act, h
from knell_web.state import State
from knell_web.views.fields import Fields
from knell_web.views.kit import button, hint, option, row
from knell_web.views.options_form import players_fields


def choose(state: State) -> list[object]:
    story = state.game.story
    fields = Fields(
        {"players_time": story.options.players_time, "players_clues": story.options.players_clues}, scope="shown"
    )
    allowed = players_fields(fields, timed=bool(story.clock and story.clock.timed), threats=bool(story.threats.arc))
    return [
        "Players’ view",
        hint("The ring, the Doom and the open Omens, large enough for the whole table. Secrets and odds never appear."),
        h("form.stack", allowed, change=act("players.allow")),
        option(
            "On this screen",
            "For the middle of the table. The timer still tolls.",
            state.route.to("players"),
            glyph="Maximize",
        ),
        option(
            "In a second window",
            "For a TV or another monitor. It follows your moves.",
            act("players.open_window"),
            glyph="Tv",
        ),
    ]


def leave(state: State) -> list[object]:
    return [
        "Back to the Guide’s screen?",
        hint("It shows secret Omens and the odds. Turn it away from the players first."),
        row(
            button("Stay here", act("page.close"), "primary", data_next=True),
            button("I am the Guide", act("players.leave")),
        ),
    ]
