"""Loads what play usually needs while the Guide is still looking at the first screen."""

from importlib import import_module

import js
from pyodide.ffi import create_once_callable

_USUAL = (
    *(f"actions.{name}" for name in ("play", "page", "journal", "threats", "clock", "details")),
    *(f"views.{name}" for name in ("table", "journal", "threats")),
    *(f"views.dialogs.{name}" for name in ("threats", "clock", "omens", "menu")),
)
_PAUSE_MS = 50


def warm_up(modules: tuple[str, ...] = _USUAL) -> None:
    """One module at a time, so that a tap never waits for more than one."""
    if modules:
        js.setTimeout(create_once_callable(lambda: _load(modules)), _PAUSE_MS)


def _load(modules: tuple[str, ...]) -> None:
    import_module(f"knell_web.{modules[0]}")
    warm_up(modules[1:])
