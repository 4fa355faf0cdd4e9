"""Runs first in the browser's Python, and puts off loading what only a traceback needs.

Pyodide imports `traceback` at every start, and that imports `_colorize`, whose themes take a tenth of the time.
"""

import sys


def _load_colorize(name: str) -> object:
    if name.startswith("__"):  # the import system looking the module over
        raise AttributeError(name)
    if sys.modules["_colorize"] is _stand_in:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


_stand_in = sys.modules["_colorize"] = type(sys)("_colorize")
vars(_stand_in)["__getattr__"] = _load_colorize
