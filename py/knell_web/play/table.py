"""The table screen, where a game is played."""

from knell.state.threats import Eruption
from knell_web.clock.omens import panel_of_omens
from knell_web.clock.prep import panel_of_prep
from knell_web.clock.stage import clock_figures, clock_stage
from knell_web.play.ending import ending
from knell_web.play.wrap_up import panel_of_wrap_up
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.story.journal_entries import latest_entries
from knell_web.story.previously import recap
from knell_web.threats.panel import panel_of_threats
from knell_web.ui.kit import user_text
from knell_web.ui.nodes import Node, h


class Table(Screen):
    name = "table"
    remembered = True

    def figures(self, state: State) -> dict[str, str | float]:
        return clock_figures(state)

    def outdated(self, state: State) -> bool:
        return state.game.story.clock is None

    def draw(self, state: State) -> Node:
        story = state.game.story
        threats, clock = story.threats, story.clock
        assert clock is not None
        title = user_text(story.about.name, "h1.unseen")
        opening = "recap" in state.notices and recap(state)
        engines = panel_of_threats(state) if threats.arc else None
        journal = latest_entries(state)
        erupting = isinstance(threats.question, Eruption)
        portents = clock.phase in ("live", "doom") and panel_of_omens(state, clock)
        choice = ending(state, clock)
        # Keys keep each panel's fields as they are when an event moves to the top.
        panels = [choice, engines, portents] if erupting or choice else [portents, engines]
        side = h("div.side", opening, panel_of_wrap_up(state, clock), *panels, panel_of_prep(clock), journal)
        return h("div.table", title, clock_stage(state, clock), side, class_="erupting" if erupting else "")
