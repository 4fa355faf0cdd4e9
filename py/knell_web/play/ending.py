"""The choice of what comes after a clock has stopped."""

from knell.clock.endings import close_story
from knell.clock.mending import can_take_back_tolls
from knell.clock.timekeeping import end_session
from knell.state.clock import Clock
from knell_web.clock.time import stopped
from knell_web.shell.common import opens
from knell_web.shell.moves import move_button, play, refusal
from knell_web.shell.state import State
from knell_web.ui.counts import counted
from knell_web.ui.kit import button, hint, link, option, panel, row
from knell_web.ui.nodes import Node, h


def ending(state: State, clock: Clock) -> Node | None:
    to, played = state.route.to, state.game.timer.played
    if clock.live:
        return None
    if clock.phase == "closed":
        return panel(
            "The end",
            h("h3.display", "The story is told"),
            hint(f"Each hero earned {clock.xp(played)} XP. The journal holds all that happened."),
            row(
                link("Read the chronicle", to("chronicle"), "primary", glyph="BookOpen"),
                link("Set a new clock", to("clock")),
            ),
            look="ending",
            key="ending",
        )
    if clock.phase == "victory":
        return panel(
            "Victory",
            h("h3.display", f"The Doom is beaten, with {counted(clock.moments_left, 'moment')} to spare"),
            option("Close the story", "Let each hero have a last word.", to("epilogue"), glyph="BookOpen"),
            option("A greater Doom", "Something worse was waiting behind it.", to("clock"), glyph="Sunrise"),
            look="ending won",
            key="ending",
        )
    wait = refusal(state, play(close_story))
    mend = button("It was a forgotten pause…", opens(stopped), "quiet small")
    return panel(
        "The Doom has come",
        h("h3.display", "Tell what it does to the world. Then choose together."),
        hint(wait)
        if wait
        else [
            option("Epilogue", "It ends here. Say what became of each hero.", to("epilogue"), glyph="BookOpen"),
            option("New beginning", "Play on in what is left, against a new Doom.", to("clock"), glyph="Sunrise"),
            option("Rewind", "Turn time back and try again, at a price.", to("rewind"), glyph="Rewind"),
        ],
        can_take_back_tolls(clock, played)
        and row(mend, bool(clock.tolls) and move_button(state, "End session", play(end_session), "quiet small")),
        look="ending",
        key="ending",
        data_into_view=True,
        data_testid="ending",
    )
