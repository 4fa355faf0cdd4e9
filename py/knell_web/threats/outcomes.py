"""Beside a clock, what the latest checks or fusion came to, shown until the story moves on."""

from itertools import islice, takewhile

from knell_web.shell.state import State
from knell_web.threats.flow import in_flow
from knell_web.threats.words import sentence
from knell_web.ui.dice import dice
from knell_web.ui.nodes import Node, h

_TOLD = ("skipped", "soft", "hard", "total", "quiet", "answer", "veil")
_CLUES = 3


def outcomes(state: State) -> list[Node | None]:
    latest = list(islice(reversed(state.game.story.journal), 4 * _CLUES))
    if latest and latest[0].kind == "fusion":
        return [h("p.aside", dice(latest[0].faces), sentence(latest[0]), key=latest[0].id)]
    if latest and latest[0].kind in _TOLD:
        return [in_flow(state, latest[0])]
    run = takewhile(lambda entry: entry.kind in ("clue", "passed", "reading", "declined"), latest)
    found = [entry for entry in run if entry.kind == "clue"][:_CLUES]
    return [in_flow(state, entry) for entry in reversed(found)]
