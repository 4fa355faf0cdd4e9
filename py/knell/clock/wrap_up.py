"""What a session came to."""

from itertools import takewhile
from typing import NamedTuple

from knell.game.campaign import Story
from knell.state.journal import Entry

_MOVES_MOMENTS = ("toll", "death", "moments", "stopped")


class WrapUp(NamedTuple):
    """`lost` is less the moments given back, and `xp` is each hero's total."""

    session: int
    ended: int
    minutes: int
    lost: int
    resolved: tuple[str, ...]
    xp_earned: int
    xp: int


def _session_of(entry: Entry) -> int:
    """A closing toll rolled by hand, or a mend, may be written after the session that it belongs to."""
    return entry.session - (entry.kind in _MOVES_MOMENTS and entry.how == "closing")


def _resolved(entries: list[Entry]) -> tuple[str, ...]:
    names: dict[object, str] = {}
    for entry in entries:
        if (entry.kind, entry.how) == ("omen", "resolved"):
            names[entry.omens or entry.text] = entry.text
        elif (entry.kind, entry.how) == ("omen", "reopened"):
            names.pop(entry.omens or entry.text, None)
    return tuple(names.values())


def last_wrap_up(story: Story) -> WrapUp | None:
    """Of the latest session to have ended."""
    session = story.session - 1
    if not session:
        return None
    lately = takewhile(lambda entry: entry.session >= session, reversed(story.journal))
    entries = [entry for entry in lately if _session_of(entry) == session][::-1]
    endings = (entry for entry in reversed(story.journal) if entry.kind == "session")
    if (ending := next(endings, None)) is None:
        return None
    earlier_xp = next((entry.after for entry in endings), 0)
    lost = sum(entry.before - entry.after for entry in entries if entry.kind in _MOVES_MOMENTS)
    earned = max(0, ending.after - earlier_xp)
    return WrapUp(session, ending.at, ending.before, lost, _resolved(entries), earned, ending.after)
