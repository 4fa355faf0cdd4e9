"""The players' view. It is drawn from the rules' projection, which holds no secret."""

from knell.projections.players import OpenOmen, PlayersView, players_view
from knell.state.clock import HITS_FROM
from knell_web.nodes import Node, act, h, icon, opens, play
from knell_web.state import State
from knell_web.views.clock import readiness
from knell_web.views.dice import die
from knell_web.views.kit import button, eyebrow, hint, refusal, row, theirs
from knell_web.views.ring import moments_ring, verdict
from knell_web.words.counts import countdown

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
    return h("li", face, theirs(omen.name, "p.name"), class_="resolved" if omen.resolved else "")


def _shown(view: PlayersView, struck: int) -> list[object]:
    clues = [theirs(words, "li.chip", data_testid="clue") for words in view.clues[-_CLUES:]]
    return [
        bool(view.moments)
        and moments_ring(
            view.moments, view.moments_left, _inside(view), burning=view.burning is not None, struck=struck
        ),
        h(
            "div.told-to-players",
            h("header", view.doom and theirs(view.title, "p.eyebrow"), theirs(view.doom or view.title, "h1")),
            bool(view.omens) and h("section", eyebrow("Omens", tag="h2"), h("ul.omens", list(map(_omen, view.omens)))),
            bool(clues) and h("section", eyebrow("Clues", tag="h2"), h("ul.chips", clues)),
            not (view.moments or clues) and hint("Something is gathering, out of sight."),
        ),
    ]


def screen(state: State) -> Node:
    view, rings = players_view(state.game), not state.following and state.game.timer.running
    warning = "The game is not being saved." if state.unsaved else readiness(state) if rings else ""
    # Table dice are entered on the Guide's screen, whose tray names each Omen.
    rolls = view.waiting and not (
        state.following or state.game.story.options.table_dice or refusal(state, play("toll"))
    )
    return h(
        "div.players",
        _shown(view, state.occasion.until if state.occasion and state.occasion.kind != "rest" else 0),
        row(
            hint(warning),
            rolls and button("Roll the toll", play("toll"), "primary", glyph="Dices", shortcut="b"),
            state.can_fill_screen
            and button("Full screen", act("page.fill_screen"), "bare quiet", glyph="Maximize", shortcut="f"),
            not state.route.second_window
            and button("Leave the players’ view", opens("players.leave"), "bare quiet", glyph="X"),
            look="corner",
        ),
        class_="" if view.moments else "no-clock",
        data_testid="players-view",
    )
