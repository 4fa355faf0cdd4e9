"""What the latest checks or fusion came to, shown until the story moves on."""

from itertools import islice, pairwise, takewhile

from knell.state.journal import Entry
from knell_web.shell.common import opens
from knell_web.shell.state import State
from knell_web.threats.clues import clue_reading
from knell_web.threats.words import THREAT_SENTENCES
from knell_web.ui.dice import dice
from knell_web.ui.kit import button, user_text
from knell_web.ui.nodes import Node, h

_TOLD = ("skipped", "fusion", "soft", "hard", "total")
_CLUES = 3


def _clue(entry: Entry, before: Entry, *, newest: bool, whose: bool) -> Node:
    words = user_text(entry.text, "em", id=f"outcome-{entry.id}")
    read = opens(clue_reading, engine=entry.threats[0], clue=entry.clue)
    return h(
        "div.outcome",
        before.kind == "passed" and dice(before.faces, before.sides),
        h("p", words, user_text(entry.names[0], "small") if whose else h("small", "a new clue")),
        button("Interpret", read, "quiet small", shortcut="c" * newest, aria_describedby=f"outcome-{entry.id}"),
        key=entry.id,
    )


def outcomes(state: State) -> list[Node]:
    latest = list(islice(reversed(state.game.story.journal), 4 * _CLUES))
    if latest and latest[0].kind in _TOLD:
        return [
            h(
                "div.outcome",
                dice(latest[0].faces),
                h("p", THREAT_SENTENCES[latest[0].kind](latest[0])),
                key=latest[0].id,
            )
        ]
    several = len(state.game.story.threats.live) > 1
    run = takewhile(lambda pair: pair[0].kind in ("clue", "passed", "reading", "declined"), pairwise(latest))
    found = [(entry, before) for entry, before in run if entry.kind == "clue" and entry.threats and entry.names][
        :_CLUES
    ]
    return [_clue(entry, before, newest=entry is found[0][0], whose=several) for entry, before in reversed(found)]
