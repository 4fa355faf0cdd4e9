"""Print a d66 clue table as the app would read it.

FILE is UTF-8: numbered lines, CSV, TSV, a Markdown table or a Foundry VTT roll table.
A table with a gap, a doubled result or an over-long entry exits with status 1.
"""

import argparse
import json
import sys
from pathlib import Path

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import TABLE_INPUT
from knell.tables.reader import decode_file, read_table
from knell.tables.reading import Reading
from knell.tables.table import D66


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the table to read")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def run(args: argparse.Namespace) -> int:
    path: Path = args.file
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to refuse a file of any size.
            data = file.read(TABLE_INPUT + 1)
        reading = read_table(decode_file(data), path.stem)
    except OSError as error:
        print(f"Cannot read {path}: {error.strerror}.", file=sys.stderr)
        return 1
    except Malformed as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 1
    text = json.dumps(_as_json(reading), indent=2) if args.json else _as_text(reading)
    # A console that lacks a character shows its code instead of failing.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    for fault in reading.faults:
        print(f"{path}: {fault}", file=sys.stderr)
    return 1 if reading.faults else 0


def _as_json(reading: Reading) -> dict[str, object]:
    results = zip(D66, reading.candidates, strict=True)
    return {
        "name": reading.name,
        "kind": reading.kind,
        "rows": {str(roll): found[0].text for roll, found in results if len(found) == 1},
        "missing": reading.gaps,
        "doubled": reading.doubled,
        "joined": reading.joined,
        "notes": reading.notes,
        "faults": reading.faults,
    }


def _as_text(reading: Reading) -> str:
    lines = [reading.name, f"Read as: {reading.kind}", ""]
    for roll, found in zip(D66, reading.candidates, strict=True):
        marks = "  (doubled)" * (len(found) > 1) + "  (joined lines)" * (roll in reading.joined)
        lines += [f"{roll}  {entry.text}{marks}" for entry in found] or [f"{roll}  (no entry)"]
    if reading.notes:
        lines += ["", *(f"Note: {note}" for note in reading.notes)]
    return "\n".join(lines)
