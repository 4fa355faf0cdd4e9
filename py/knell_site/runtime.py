"""The Python that the browser runs: Pyodide, PyScript and a cut standard library, all precompiled."""

import gzip
import zipfile
from pathlib import Path

from knell_site.files import Files, pack, read_tree, under, write_tree
from knell_site.toolchain import PACKAGES, ROOT, SCRIPTS, BuildError, cached, fingerprint, node, scratch

PYODIDE = PACKAGES / "pyodide"
STOCK_STDLIB = PYODIDE / "python_stdlib.zip"
KEPT_LIST = Path(__file__).with_name("stdlib.txt")
APP_PACKAGES = ("knell", "knell_web")
APP_SUFFIXES = {".py", ".txt", ".json", ".md"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def kept_modules() -> set[str]:
    return {name for line in KEPT_LIST.read_text("utf-8").splitlines() for name in line.partition("#")[0].split()}


def stock_sources() -> Files:
    """Every module that stock PyScript can import from a file."""
    with zipfile.ZipFile(STOCK_STDLIB) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    return sources | under("pyscript", read_tree(PACKAGES / "@pyscript/core/src/stdlib/pyscript"))


def run_python(stdlib: bytes, folder: Path, script: Path) -> str:
    """Runs a script in Pyodide under Node, on the given zip of a standard library."""
    with scratch() as work:
        (work / "stdlib.zip").write_bytes(stdlib)
        return node("python.mjs", work / "stdlib.zip", folder, script)


def _precompile(sources: Files, stdlib: bytes) -> Files:
    with scratch() as work:
        write_tree(work, sources)
        run_python(stdlib, work, SCRIPTS / "precompile.py")
        return read_tree(work)


def _make_runtime(out: Path) -> None:
    kept = kept_modules()
    sources = {path: source for path, source in stock_sources().items() if module_name(path) in kept}
    if unknown := kept - set(map(module_name, sources)):
        raise BuildError(f"{KEPT_LIST.name} lists what Pyodide has no file for: {', '.join(sorted(unknown))}")
    sources["sitecustomize.py"] = (SCRIPTS / "sitecustomize.py").read_bytes()
    write_tree(out, {name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")})
    write_tree(out, {"stdlib.pack": pack(_precompile(sources, STOCK_STDLIB.read_bytes()))})
    node("bundle-interpreter.mjs", out)


def runtime_files() -> Files:
    here = Path(__file__)
    inputs = [here, here.with_name("files.py"), KEPT_LIST, ROOT / "static/js/boot/interpreter.js"]
    scripts = [SCRIPTS / name for name in ("bundle-interpreter.mjs", "esbuild.mjs", "python.mjs")]
    return cached("runtime", fingerprint(*inputs, *scripts, *SCRIPTS.glob("*.py")), _make_runtime)


def app_sources(root: Path) -> Files:
    """The app's modules and data files."""
    paths = (path for package in APP_PACKAGES for path in (root / "py" / package).rglob("*"))
    return {
        path.relative_to(root / "py").as_posix(): path.read_bytes() for path in paths if path.suffix in APP_SUFFIXES
    }


def app_archive(root: Path, runtime: Files) -> bytes:
    # The cut runtime starts in a quarter of the stock one's time, and compiles just the same.
    return pack(_precompile(app_sources(root), gzip.decompress(runtime["stdlib.pack"])))
