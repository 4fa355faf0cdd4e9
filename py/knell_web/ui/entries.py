"""The parts that each system's journal sentences share."""

from collections.abc import Callable

from knell.state.journal import Entry
from knell_web.ui.counts import signed

Sentences = dict[str, Callable[[Entry], str]]


def change_in(entry: Entry) -> str:
    return f"{signed(entry.before)} → {signed(entry.after)}"
