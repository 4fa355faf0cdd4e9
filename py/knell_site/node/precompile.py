"""Runs in Pyodide, so that the bytecode is the browser's: turns each .py under the working directory into a .pyc."""

import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# Pyodide reads its own docstrings, and a dataclass without one spends time making one up.
KEEP_DOCSTRINGS = {"pyodide", "_pyodide", "knell", "knell_web"}
UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_in_place(path: Path) -> None:
    source = path.read_bytes()
    optimize = 0 if path.parts[0] in KEEP_DOCSTRINGS else 2
    code = compile(source, str(path), "exec", dont_inherit=True, optimize=optimize)
    path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code))
    path.unlink()


for path in sorted(Path().rglob("*.py")):
    compile_in_place(path)
