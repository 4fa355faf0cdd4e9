"""Where the story stood, for a table that has been away a day or more."""

from itertools import islice

from knell_web.shell.common import drop_notice
from knell_web.shell.state import State
from knell_web.story.words import sentence
from knell_web.ui.actions import act
from knell_web.ui.counts import counted, date, signed
from knell_web.ui.kit import button, panel
from knell_web.ui.nodes import Node, h

_MEMORABLE = {"note", "toll", "clue", "erupted", "death", "omen", "doom", "victory", "rewind", "hard", "total"}


def recap(state: State) -> Node:
    story = state.game.story
    clock, recent = story.clock, list(islice(reversed(story.journal), 40))
    standing = [
        f"{engine.name} is at Doom Rating {signed(engine.doom_rating)}, with {counted(len(engine.clues), 'clue')}."
        for engine in story.threats.live
    ]
    if clock and clock.live:
        omens = counted(len(clock.in_play), "Omen")
        standing.insert(0, f"The Doom is {counted(clock.moments_left, 'moment')} away, with {omens} in play.")
    lately = [entry for entry in recent if entry.kind in _MEMORABLE][:3]
    return panel(
        f"Previously · {date(recent[0].at)}" if recent else "Previously",
        bool(standing) and h("p", " ".join(standing)),
        bool(lately) and h("ul.lately", [h("li", sentence(entry)) for entry in reversed(lately)]),
        tools=button("Carry on", act(drop_notice, name="recap"), "small"),
        look="recap",
        key="recap",
        data_testid="recap",
    )
