"""Print a table as the app would read it, or with --all every table of the file.

FILE is UTF-8: text, CSV, Markdown, HTML, JSON or YAML, or commands for Roll20 or Perchance.
A table with a gap, a doubled result, an over-long entry or a loop exits with status 1.
"""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from knell.groundwork.errors import Malformed
from knell.tables.dice import D66
from knell.tables.sense.columns import lead_of
from knell.tables.sense.grid import MOST_BYTES, left_out
from knell.tables.sense.placing import Choice, is_short_of_d66
from knell.tables.sense.reading import Reading, text_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the table to read")
    parser.add_argument("--all", action="store_true", help="print every table of the file, with all its columns")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def run(args: argparse.Namespace) -> int:
    # Imported here, since `knell serve` runs from a checkout that has not installed the parsers.
    from knell.tables.reader import decode_file, read_at_once

    path: Path = args.file
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to refuse a file of any size.
            data = file.read(MOST_BYTES + 1)
        found = read_at_once(decode_file(data), path.stem)
        readings = found.readings()
        if not args.all and len(readings) == 1 and is_short_of_d66(readings[0].dice):
            # Whoever asks for one table expects a clue table, and should hear of its gaps.
            readings = found.readings({0: Choice("d66")})
    except OSError as error:
        print(f"Cannot read {path}: {error.strerror}.", file=sys.stderr)
        return 1
    except Malformed as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 1
    shown = readings if args.all else [one_of(readings)]
    if args.json:
        text = json.dumps({"tables": [_brief(each) for each in shown]} if args.all else _full(shown[0]), indent=2)
    else:
        text = "\n\n".join(map(_as_text, shown))
    # A console that lacks a character shows its code instead of failing.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    for reading in shown:
        for fault in reading.faults:
            print(f"{path}: {reading.name}: {fault}" if shown[1:] else f"{path}: {fault}", file=sys.stderr)
    return 1 if any(reading.faults for reading in shown) else 0


def one_of(readings: list[Reading]) -> Reading:
    """The first d66 table, as a clue table: its entry, or its noun and verb. Failing that, the first table."""
    at = next((at for at, reading in enumerate(readings) if reading.dice == D66), 0)
    reading = readings[at]
    notes = [f"Found {len(readings)} tables and read number {at + 1}. Use --all to read them all."] * bool(readings[1:])
    if reading.dice == D66:
        entries = [entry for run in reading.runs for entry in run.entries]
        lead = lead_of(reading.header, entries, range(len(reading.header)))
        others = [reading.offered[column] for place, column in enumerate(reading.taken) if place not in lead]
        notes += left_out("the column" if len(others) == 1 else "the columns", others)
        candidates = tuple(tuple(tuple(entry[at] for at in lead) for entry in found) for found in reading.candidates)
        reading = replace(reading, candidates=candidates, header=tuple(reading.header[at] for at in lead))
    return replace(reading, notes=(*reading.notes, *notes))


def _rows(reading: Reading) -> dict[str, str]:
    single = [(run, reading.rough.plain(text_of(run.entries[0]))) for run in reading.runs if len(run.entries) == 1]
    return {str(result): text for run, text in single for result in run.results}


def _brief(reading: Reading) -> dict[str, object]:
    return {
        "name": reading.name,
        "dice": str(reading.dice),
        "rows": _rows(reading),
        "notes": reading.notes,
        "faults": reading.faults,
    }


def _full(reading: Reading) -> dict[str, object]:
    return {
        "name": reading.name,
        "kind": reading.kind,
        **({} if reading.dice == D66 else {"dice": str(reading.dice)}),
        "rows": _rows(reading),
        "missing": reading.gaps,
        "doubled": reading.doubled,
        "joined": reading.joined,
        "notes": reading.notes,
        "faults": reading.faults,
    }


def _as_text(reading: Reading) -> str:
    lines = [reading.name, f"Read as: {reading.kind}", f"Dice: {reading.dice}", ""]
    for run in reading.runs:
        marks = "  (doubled)" * (len(run.entries) > 1) + "  (joined lines)" * (run.results[0] in reading.joined)
        texts = [reading.rough.plain(text_of(entry)) + marks for entry in run.entries] or ["(no entry)"]
        keys = map(str, run.results) if reading.dice == D66 else [run.key]
        lines += [f"{key}  {text}" for key in keys for text in texts]
    if reading.notes:
        lines += ["", *(f"Note: {note}" for note in reading.notes)]
    return "\n".join(lines)
