"""Loads what play usually needs while the Guide is still looking at the first screen."""

from collections.abc import Callable
from functools import partial

import js
from pyodide.ffi import create_once_callable

from knell_web.screens import IN_A_CAMPAIGN, screen_class

_PAUSE_MS = 50


def _menu() -> None:
    import knell_web.frame.menu  # noqa: F401


def warm_up() -> None:
    _load([*(partial(screen_class, IN_A_CAMPAIGN[section]) for section in ("", "journal", "threats")), _menu])


def _load(steps: list[Callable[[], object]]) -> None:
    """One at a time, so that a tap never waits for more than one."""

    def step() -> None:
        steps[0]()
        _load(steps[1:])

    if steps:
        js.setTimeout(create_once_callable(step), _PAUSE_MS)
