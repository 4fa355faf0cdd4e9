import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knell.tables.builtin import BUILT_IN
from knell.tables.entries import build_table, tidy
from knell.tables.reader import decode_file, read_table
from knell.tables.writers import to_csv, to_markdown
from rules.tables.orchard import PAIRS

AWKWARD = [
    *"|,;\"'=+-@\\*_`#<>[]{}&^ \n",
    *("11", "1-1", "d20", "d66", "roll", "noun", "verb", "table name", "---", "&amp;", "<br>", "ﬁ", "two words"),
]
WORDS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=5).map("".join)
CELLS = st.tuples(WORDS.filter(tidy), WORDS)
# A few rows repeated down the table, since a whole column of one shape is what misleads a reader.
TABLES = st.builds(
    lambda name, rows: build_table(name, (rows * 36)[:36]), WORDS, st.lists(CELLS, min_size=1, max_size=4)
)


@pytest.mark.parametrize("write", [to_csv, to_markdown])
@settings(max_examples=150)
@given(table=TABLES)
def test_any_table_comes_back_exactly(write, table):
    assert read_table(decode_file(write(table).encode())).table() == table


@pytest.mark.parametrize("write", [to_csv, to_markdown])
@pytest.mark.parametrize("table", BUILT_IN.values(), ids=BUILT_IN)
def test_a_built_in_table_comes_back_with_nothing_to_note(write, table):
    reading = read_table(write(table), "file")
    assert (reading.table(), reading.notes) == (table, ())


@pytest.mark.parametrize("write", [to_csv, to_markdown])
def test_the_longest_cells_come_back(write):
    table = build_table("*" * 120, [("\\" * 200, '"' * 200)] * 36)
    assert read_table(write(table)).table() == table


def test_no_cell_is_a_formula_in_a_spreadsheet():
    table = build_table("=name", [("=1+1", "+2"), ("-3", "@four"), ("'=5", "'Tis"), *PAIRS[3:]])
    assert list(csv.reader(io.StringIO(to_csv(table))))[:4] == [
        ["\ufeffroll", "noun", "verb", "table name"],
        ["11", "'=1+1", "'+2", "'=name"],
        ["12", "'-3", "'@four", ""],
        ["13", "''=5", "'Tis", ""],
    ]


def test_markup_stays_text_in_markdown():
    lines = to_markdown(build_table("<b>", [("a|b", "[[c]]"), *PAIRS[1:]])).split("\n")
    assert (lines[0], lines[4]) == (r"# \<b\>", r"| 11 | a\|b | \[\[c\]\] |")
