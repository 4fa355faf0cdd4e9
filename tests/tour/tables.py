"""The tour of tables."""

FAULTY_TABLE = """d66 Harbour signs
11 Gull Circles
12 Rope Frays
12 Bell Sinks
13-16 A light that moves
against the tide
21 Net Fills"""


def walk(table):
    table.open()
    table.press("Clue tables", "Split roll")
    yield "tables"
    table.press("Import a table")
    yield "table-import"
    table.fill("Paste a table", FAULTY_TABLE)
    table.press("Preview")
    yield "table-preview"
