"""The table screen, where a game is played."""

from knell.state.threats import Eruption
from knell_web.nodes import Node, h
from knell_web.state import State
from knell_web.views import clock, omens, threat_panel
from knell_web.views.entries import latest_entries
from knell_web.views.kit import theirs
from knell_web.views.recap import recap


def screen(state: State) -> Node:
    story = state.game.story
    threats = story.threats
    title = theirs(story.about.name, "h1.unseen")
    opening = "recap" in state.notices and recap(state)
    engines = threat_panel.panel_of_threats(state) if threats.arc else None
    journal = latest_entries(state)
    erupting = isinstance(threats.question, Eruption)
    if story.clock:
        portents = story.clock.phase in ("live", "doom") and omens.panel_of_omens(state, story.clock)
        ending = clock.ending(state, story.clock)
        # Keys keep each panel's fields as they are when an event moves to the top.
        panels = [ending, engines, portents] if erupting or ending else [portents, engines]
        side = h("div.side", opening, *panels, journal)
        return h("div.table", title, clock.stage(state, story.clock), side, class_="erupting" if erupting else "")
    if erupting:
        return h("div.table.wide", title, None, h("div.side", opening, engines, journal))
    return h("div.table", title, threat_panel.stage(state), h("div.side", opening, engines, journal))
