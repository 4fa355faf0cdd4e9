"""Writes a clue table as CSV or Markdown that the reader takes back unchanged."""

import csv
import io

from knell.groundwork.markdown import escape
from knell.tables.delimited import guard
from knell.tables.entries import tidy
from knell.tables.table import D66, ClueTable


def to_csv(table: ClueTable) -> str:
    """The name rides in a column of its own, so that the first row is a plain header."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["roll", "noun", "verb", "table name"])
    for roll, noun, verb in zip(D66, table.nouns, table.verbs, strict=True):
        cells = (noun, verb, table.name if roll == D66[0] else "")
        writer.writerow([roll, *(guard(tidy(cell)) for cell in cells)])
    # Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
    return f"\ufeff{text.getvalue()}"


def to_markdown(table: ClueTable) -> str:
    lines = [f"# {escape(table.name)}", ""] if table.name else []
    lines += ["| d66 | Noun | Verb |", "| --- | --- | --- |"]
    for roll, noun, verb in zip(D66, table.nouns, table.verbs, strict=True):
        lines.append(f"| {roll} | {escape(noun)} | {escape(verb)} |")
    return "\n".join([*lines, ""])
