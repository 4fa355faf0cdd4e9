"""The players' view. It is drawn from the rules' projection, which holds no secret."""

from knell.clock.advancing import toll
from knell.projections.players import OpenOmen, PlayersView, players_view
from knell.state.clock import HITS_FROM
from knell_web.clock.stage import readiness
from knell_web.players.dialogs import leave_players_view
from knell_web.shell.app import App
from knell_web.shell.common import fill_screen, opens
from knell_web.shell.moves import play, refusal
from knell_web.shell.routes import PRESET, Route
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.ui.actions import Action, act
from knell_web.ui.counts import countdown
from knell_web.ui.dice import die
from knell_web.ui.kit import button, eyebrow, hint, row, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.ring import moments_ring, verdict

_CLUES = 12


def _inside(view: PlayersView) -> list[object]:
    status = "a toll is waiting" if view.waiting else "paused" if view.paused else ""
    timed = view.until_toll is not None
    return [
        verdict(view.phase),
        timed
        and h(
            "p.countdown",
            countdown(view.until_toll or 0),
            data_ticks="countdown",
            data_testid="countdown",
            role="timer",
        ),
        view.phase == "live" and (status or timed) and h("p.caption", status or "until the next toll"),
    ]


def _omen(omen: OpenOmen) -> Node:
    face = h("span.die.blank", icon("Check")) if omen.resolved else die(omen.face, hit=omen.face >= HITS_FROM)
    return h("li", face, user_text(omen.name, "p.name"), class_="resolved" if omen.resolved else "")


def _shown(view: PlayersView, struck: int) -> list[object]:
    clues = [user_text(words, "li.chip", data_testid="clue") for words in view.clues[-_CLUES:]]
    return [
        bool(view.moments)
        and moments_ring(
            view.moments, view.moments_left, _inside(view), burning=view.burning is not None, struck=struck
        ),
        h(
            "div.told-to-players",
            h("header", view.doom and user_text(view.title, "p.eyebrow"), user_text(view.doom or view.title, "h1")),
            bool(view.omens) and h("section", eyebrow("Omens", tag="h2"), h("ul.omens", list(map(_omen, view.omens)))),
            bool(clues) and h("section", eyebrow("Clues", tag="h2"), h("ul.chips", clues)),
            not (view.moments or clues) and hint("Something is gathering, out of sight."),
        ),
    ]


class Players(Screen):
    title = "Players’ view"

    def __init__(self, app: App) -> None:
        self.guarded = not app.state.route.second_window

    def guard(self, route: Route) -> Action | None:
        """Back alone never leaves the players' view."""
        return (
            opens(leave_players_view) if self.guarded and not (route.for_players or route.section == PRESET) else None
        )

    def figures(self, state: State) -> dict[str, str | float]:
        view = players_view(state.game)
        live: dict[str, str | float] = {} if view.until_toll is None else {"countdown": countdown(view.until_toll)}
        return live | ({} if view.burning is None else {"burning": view.burning / 1000})

    def draw(self, state: State) -> Node:
        view, rings = players_view(state.game), not state.following and state.game.timer.running
        warning = "The game is not being saved." if state.unsaved else readiness(state) if rings else ""
        # Table dice are entered on the Guide's screen, whose tray names each Omen.
        rolls = view.waiting and not (
            state.following or state.game.story.options.table_dice or refusal(state, play(toll))
        )
        return h(
            "div.players",
            _shown(view, state.occasion.until if state.occasion and state.occasion.kind != "rest" else 0),
            row(
                hint(warning),
                rolls and button("Roll the toll", play(toll), "primary", glyph="Dices", shortcut="b"),
                state.abilities.can_fill_screen
                and button("Full screen", act(fill_screen), "bare quiet", glyph="Maximize", shortcut="f"),
                not state.route.second_window
                and button("Leave the players’ view", opens(leave_players_view), "bare quiet", glyph="X"),
                look="corner",
            ),
            class_="" if view.moments else "no-clock",
            data_testid="players-view",
        )
