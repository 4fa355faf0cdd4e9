"""Runs first in the browser's Python, and takes two slow steps out of its start."""

import marshal
import sys


def defer_colours() -> None:
    """Pyodide imports `traceback`, and that imports `_colorize`, whose slow themes only a traceback needs."""

    def load(name: str) -> object:
        if name.startswith("__"):  # the import system looking the module over
            raise AttributeError(name)
        if sys.modules["_colorize"] is stand_in:
            del sys.modules["_colorize"]
        return getattr(__import__("_colorize"), name)

    stand_in = sys.modules["_colorize"] = type(sys)("_colorize")
    vars(stand_in)["__getattr__"] = load


def reuse_dataclass_code(folder: str) -> None:
    """Defining a dataclass is mostly compiling the text of its methods, which precompile.py has done already.

    interpreter.js calls this once Pyodide is up.
    """
    import dataclasses
    from pathlib import Path

    compiled = marshal.loads(Path(folder, "dataclasses.marshal").read_bytes())
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(compiled.get(text, text), *scopes)


defer_colours()
