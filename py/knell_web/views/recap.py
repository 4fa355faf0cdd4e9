"""Where the story stood, for a table that has been away a day or more."""

from itertools import islice

from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.kit import button, panel
from knell_web.words.counts import counted, date, signed
from knell_web.words.entries import sentence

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
        tools=button("Carry on", act("page.drop_notice", name="recap"), "small"),
        look="recap",
        key="recap",
        data_testid="recap",
    )
