"""Runs in Pyodide, so that the bytecode is the browser's: turns each .py under the working directory into a .pyc."""

import contextlib
import dataclasses
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from types import CodeType
from typing import Any

APP = {"knell", "knell_web"}
# Pyodide reads its own docstrings, and a dataclass without one spends time making one up.
KEEP_DOCSTRINGS = {"pyodide", "_pyodide", *APP}
UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_in_place(path: Path) -> None:
    source = path.read_bytes()
    optimize = 0 if path.parts[0] in KEEP_DOCSTRINGS else 2
    code = compile(source, str(path), "exec", dont_inherit=True, optimize=optimize)
    path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code))
    path.unlink()


def compile_dataclasses(modules: list[str]) -> None:
    """Imports the modules, and keeps the code that `dataclasses` generates for them. See sitecustomize.py."""
    compiled: dict[str, CodeType] = {}

    def record(text: str, *scopes: Any) -> None:
        compiled[text] = compile(text, "<string>", "exec")
        exec(compiled[text], *scopes)

    vars(dataclasses)["exec"] = record
    for name in modules:
        with contextlib.suppress(Exception):  # one that needs a browser is compiled there, as it would be anyway
            __import__(name)
    Path("dataclasses.marshal").write_bytes(marshal.dumps(compiled))


sources = sorted(Path().rglob("*.py"))
for source in sources:
    compile_in_place(source)
if app := [".".join(path.with_suffix("").parts) for path in sources if path.parts[0] in APP]:
    compile_dataclasses([name.removesuffix(".__init__") for name in app])
