import time
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import TABLE_INPUT
from knell.tables.entries import build_table
from knell.tables.reader import decode_file, read_table
from rules.tables.orchard import PAIRS, noted, side_by_side, written

PLAIN = written("{roll} {noun} {verb}")


def test_every_fault_is_named_at_once():
    text = PLAIN.replace("13 ", "14 ").replace("\n66 Sap Runs", "").replace("Owl Stares", "o" * 201)
    reading = read_table(text)
    assert (reading.gaps, reading.doubled) == ((13, 66), (14,))
    assert reading.candidates[3] == (("Cider", "Sours"), ("Ditch", "Fills"))
    assert reading.faults == (
        "There is no entry for 13 and 66.",
        "14 is doubled: it has “Cider Sours” and “Ditch Fills”. Keep one.",
        "33 is too long: 201 characters, where 200 fit.",
    )
    with pytest.raises(Malformed, match=r"13 and 66.*14 is doubled.*33 is too long"):
        reading.table()


def test_overlapping_ranges_are_doubled():
    assert read_table("11-22 Frost\n21-66 Rain").doubled == (21, 22)


def test_a_table_counted_to_36_may_have_gaps_and_ranges():
    reading = read_table("1-6 Frost\n8-36 Rain")
    assert reading.gaps == (21,)
    assert noted(reading, "1 to 36")


def test_the_editor_names_every_fault_at_once():
    edited = [("", " "), ("", "Drones"), ("Cider", "s" * 201), *PAIRS[3:]]
    with pytest.raises(Malformed, match=r"name is too long.*no entry for 11.*12 has a verb but no noun.*13 is too"):
        build_table("n" * 121, edited)
    with pytest.raises(Malformed, match="not 35"):
        build_table("", PAIRS[1:])


def test_the_editor_tidies_cells_and_splits_nothing():
    table = build_table(" Orchard\n", [(" Crab \t apple", ""), *PAIRS[1:]])
    assert (table.name, table.nouns[0], table.verbs[0]) == ("Orchard", "Crab apple", "")


def numbered(keys, pattern="{} Frost falls"):
    return "\n".join(pattern.format(key) for key in keys)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        (numbered(range(1, 21)), "d20"),
        (numbered(range(1, 21), "{},Frost,Falls"), "d20"),
        (numbered(range(20), "Frost falls"), "d20"),
        ("\n".join(f"{n} Frost {n + 10} Rain" for n in range(1, 11)), "d20"),
        ("\n".join(f"{n} Frost {n + 50} Rain" for n in range(1, 51)), "d100"),
        (numbered(range(1, 101)), "d100"),
        (numbered(f"{n:02}" for n in range(100)), "d100"),
        (numbered(["01-15", "16-35", "36-55", "56-66", "67-00"]), "d100"),
        (numbered(["01-36", "37-100"]), "d100"),
        (numbered(range(1, 41)), "d40"),
        (numbered(range(1, 7)), "d6"),
        ("d6 Weather\n" + numbered(["1-2", "3-4", "5-6"]), "d6"),
        ("| 1d30 | Sign |\n|-|-|\n" + numbered(range(1, 31), "| {} | Frost |"), "d30"),
        (numbered(range(2, 13)), "2d6"),
        (numbered(f"{a}{b}" for a in range(1, 9) for b in range(1, 9)), "d88"),
        (numbered(f"{a}{b}{c}" for a in "123456" for b in "123456" for c in "123456"), "d666"),
    ],
    ids=lambda value: value if len(value) < 5 else "",
)
def test_another_die_is_refused_by_name(text, die):
    with pytest.raises(Malformed, match=f"a {die} table"):
        read_table(text)


def test_a_title_that_mentions_a_die_does_not_refuse_a_d66_table():
    assert not read_table("Signs for d20 games\n" + PLAIN).faults


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing here"),
        ("\ufeff \r\n", "nothing here"),
        ("Frost", "Found 1 line "),
        ("| roll | noun |\n|-|-|", "no entries"),
        (numbered(range(50), "Frost falls"), "Found 50 lines"),
        (numbered(range(1, 67)), "counts from 1 to 66"),
        ("é" * (TABLE_INPUT // 2 + 1), "over 1 MB"),
    ],
    ids=range(7),
)
def test_nothing_to_preview(text, message):
    with pytest.raises(Malformed, match=message):
        read_table(text)


def test_files_are_utf8():
    assert decode_file("\ufeffCafé".encode()) == "Café"
    for encoding in ("cp1252", "utf-16"):
        with pytest.raises(Malformed, match=r"Save it as UTF-8.*paste"):
            decode_file("Café".encode(encoding))
    with pytest.raises(Malformed, match="over 1 MB"):
        decode_file(b"\xff" * (TABLE_INPUT + 1))


@pytest.mark.parametrize("piece", [" ", "\n", "1", "11 ", "a\n", ",", '"', "|", "*a", "[", "<a ", "`", "\u0301\u0323"])
@pytest.mark.parametrize(
    "frame", ["11 a%s", "roll,result\n11,%s", "|a|b|\n|-|-|\n|11|%s|", '{"results":[{"range":[11,66],"text":"%s"}]}']
)
def test_nothing_under_the_limit_is_slow(piece, frame):
    text = frame % (piece * (990_000 // len(piece.encode())))
    start = time.process_time()
    with suppress(Malformed):
        read_table(text)
    assert time.process_time() - start < 2


SAMPLES = [
    PLAIN,
    written("{noun} {verb}"),
    side_by_side("{count} {noun} {verb}", " "),
    "roll,noun,verb\n" + written("{roll},{noun},{verb}"),
    "| d66 | Sign |\n|-|-|\n" + written("| {roll} | {noun} |"),
    '{"results": [{"range": [11, 66], "text": "<p>Frost</p>"}]}',
    "",
]
PIECES = st.sampled_from([*'\n\n\t ,;|"-*#\\<>.01²\ud800', "11", "66", "1-1", "d6", "|-|\n", "roll", "noun", "verb"])


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 700), st.integers(0, 700), st.lists(PIECES))))
def test_damaged_input_gives_a_reading_or_a_refusal(text, edits):
    for start, length, pieces in edits:
        text = text[:start] + "".join(pieces) + text[start + length :]
    with suppress(Malformed):
        reading = read_table(text)
        assert any(reading.candidates)
        with suppress(Malformed):
            assert reading.table().entry(0) == reading.cells[0].text
