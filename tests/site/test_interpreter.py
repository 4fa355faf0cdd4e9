"""The shipped interpreter is Pyodide's, less the exports that no script uses."""

import re
import subprocess

from knell_site.runtime import PYODIDE, runtime_files

LIST_EXPORTS = """const module = new WebAssembly.Module(require("node:fs").readFileSync(0));
for (const { name } of WebAssembly.Module.exports(module)) console.log(name)"""


def exports_of(wasm):
    listed = subprocess.run(["node", "-e", LIST_EXPORTS], input=wasm, capture_output=True, check=True)
    return set(listed.stdout.decode().split())


def test_its_code_and_data_are_untouched():
    shipped, stock = runtime_files()["pyodide.asm.wasm"], (PYODIDE / "pyodide.asm.wasm").read_bytes()
    tail = len(shipped) * 99 // 100
    assert len(shipped) < len(stock)
    assert stock.endswith(shipped[-tail:])


def test_it_keeps_every_export_that_a_script_asks_for_and_few_others():
    files = runtime_files()
    shipped, stock = exports_of(files["pyodide.asm.wasm"]), exports_of((PYODIDE / "pyodide.asm.wasm").read_bytes())
    scripts = "".join(text.decode() for name, text in files.items() if name.endswith(".js"))
    # A script adds an underscore to an export's name, unless it reads the export itself.
    asked_for = {name[1:] for name in re.findall(r"\.(_\w+)", scripts) if name not in stock} & stock
    assert "PyErr_Occurred" in asked_for
    assert asked_for <= shipped < stock
    assert len(shipped) < 300
