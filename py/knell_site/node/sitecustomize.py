"""Runs first in the browser's Python, and takes slow steps out of its start."""

import gc
import marshal
import sys
from _blake2 import blake2b


def defer(module: str, **known: object) -> None:
    """Puts off a module's import until something but the `known` names is wanted of it."""

    def load(name: str) -> object:
        if name.startswith("__"):  # the import system looking the module over
            raise AttributeError(name)
        return getattr(loaded(module), name)

    stand_in = sys.modules[module] = type(sys)(module)
    vars(stand_in).update(known, __getattr__=load)


def loaded(module: str) -> object:
    if sys.modules[module].__spec__ is None:
        del sys.modules[module]
    return __import__(module)


def late(module: str, name: str) -> object:
    """Stands in for something that is imported by name, and only ever called."""

    def call(*args: object, **options: object) -> object:
        return getattr(loaded(module), name)(*args, **options)

    return call


def reuse_dataclass_code(folder: str) -> None:
    """Defining a dataclass is mostly compiling the text of its methods, which precompile.py has done already.

    interpreter.js calls this once Pyodide is up.
    """
    import dataclasses
    from pathlib import Path

    compiled = marshal.loads(Path(folder, "dataclasses.marshal").read_bytes())
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(compiled.get(text, text), *scopes)


defer("_colorize")  # `traceback` imports it, and only a traceback needs its slow themes
defer("hashlib", blake2b=blake2b)
# Pyodide imports these to install packages, which Knell never does.
defer("tempfile", NamedTemporaryFile=late("tempfile", "NamedTemporaryFile"))
defer("zipfile", ZipFile=late("zipfile", "ZipFile"))
# asyncio imports these for processes, which a browser does not have.
defer("subprocess", PIPE=-1, STDOUT=-2, DEVNULL=-3)
defer("signal")
gc.disable()  # A start makes next to no garbage. The app turns it on again.
