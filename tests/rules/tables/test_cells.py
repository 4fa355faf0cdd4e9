import pytest

from knell.groundwork.errors import Malformed
from rules.tables.orchard import PAIRS, cells, noted, read_table, side_by_side, texts, written

CSV = "roll,noun,verb\n" + written("{roll},{noun},{verb}")

LAYOUTS = [
    ("roll,noun,verb", "{roll},{noun},{verb}"),
    ("ROLL , Noun , VERB", " {roll} , {noun} , {verb} "),
    ('"roll","noun","verb"', '"{roll}","{noun}","{verb}"'),
    ("verb,noun,roll", "{verb},{noun},{roll}"),
    ("roll,result", "{roll},{noun} {verb}"),
    ("roll,omen,verb", "{roll},{noun},{verb}"),
    ("Result,Omen", "{roll},{noun} {verb}"),
    ("range_start,range_end,result", "{roll},{roll},{noun} {verb}"),
    ("d6,d6,result", "{tens},{units},{noun} {verb}"),
    ("d66,noun,verb", "{tens}-{units},{noun},{verb}"),
    ("#,d66,noun,verb", "{count},{roll},{noun},{verb}"),
    ("roll,weight,description,result,page", "{roll},1,Some words,{noun} {verb},{count}"),
    ("roll,noun,verb,notes,", "{roll}.0,{noun},{verb},,"),
    ("d66,noun,d66,verb", "{roll},{noun},{roll},{verb}"),
    (",roll,noun,verb", ",{roll},{noun},{verb}"),
    ("Wurf,Nomen,Tunwort", "{roll},{noun},{verb}"),
    ("noun,verb", "{noun},{verb}"),
    ("noun,verb,weight", "{noun},{verb},1"),
    ("", "{roll},{noun},{verb}"),
    ("", "{count},{noun},{verb}"),
    ("", "{roll},{noun} {verb}"),
    ("", "{roll},{noun} {verb},common"),
    ("", "{roll},{noun},{verb},some remark"),
    ("", "{roll},1,{noun} {verb}"),
    ("", "{roll},{roll},{noun} {verb}"),
    ("", "{tens},{units},{noun},{verb}"),
    ("", "{noun},{verb}"),
]


@pytest.mark.parametrize(("header", "row"), LAYOUTS)
@pytest.mark.parametrize("mark", ",;\t|")
@pytest.mark.parametrize("top", ["", "\ufeffOrchard signs,,\r\n,,\r\n"])
def test_every_layout_with_every_separator(header, row, mark, top):
    text = f"{top}{header}\r\n" + written(row, "\r\n") + "\r\n,,\r\n"
    assert cells(text.replace(",", mark)) == PAIRS
    assert read_table(text.replace(",", mark)).name == ("Orchard signs" if top else "")


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\n" + CSV,
        "```csv\n" + CSV + "\n```",
        "Exported,2031\nRows,36\n" + CSV,
        "Dice,Words,\n" + CSV,
        CSV.replace("\n41,", "\nroll,noun,verb\n41,"),
        CSV.replace("11,", "１１,"),
        "d66,Result,d66,Result\n" + side_by_side("{roll},{noun} {verb}", ","),
        side_by_side("{roll}\t{noun}\t{verb}", "\t\t", 3),
        "\t1\t2\t3\t4\t5\t6\n"
        + "\n".join(f"{n + 1}\t" + written("{noun} {verb}", "\t", n * 6, n * 6 + 6) for n in range(6)),
    ],
    ids=["sep", "fence", "details", "two headers", "header again", "wide digits", "halves", "thirds", "square"],
)
def test_what_spreadsheets_and_typists_add(text):
    assert cells(text) == PAIRS


def test_ranges_in_two_columns():
    found = texts(read_table("range_start,range_end,result\n11,21,Frost\n22,,Hail\n23,66,Rain"))
    assert [found[roll] for roll in (11, 21, 22, 23, 66)] == ["Frost", "Frost", "Hail", "Rain", "Rain"]


def test_noun_and_verb_columns_stay_separate():
    text = CSV.replace("Apple,Drops", "Crab apple,Drops off").replace("Bee,Drones", "Queen bee,")
    assert [row.cells for row in read_table(text).table().rows[:2]] == [("Crab apple", "Drops off"), ("Queen bee", "")]


@pytest.mark.parametrize(
    ("cell", "entry"),
    [
        ('"Bees swarm, then die"', "Bees swarm, then die"),
        ("Bees swarm, then die", "Bees swarm, then die"),
        ('"Bees swarm\nat night"', "Bees swarm at night"),
        ('"Hush" say the bees', '"Hush" say the bees'),
        ('"Hush, say the bees', '"Hush, say the bees'),
        ("'Tis the bees", "'Tis the bees"),
        ("Cafe\u0301\xa0bees  hum\x00", "Café bees hum"),
    ],
)
def test_awkward_cells(cell, entry):
    reading = read_table("roll,result\n" + written("{roll},{noun} {verb}").replace("Bee Drones", cell))
    assert (texts(reading)[12], texts(reading)[13], reading.faults) == (entry, "Cider Sours", ())


def test_a_comma_in_every_entry_is_not_cut_off():
    reading = read_table("roll,result\n" + written("{roll},The {noun} {verb}, slowly"))
    assert texts(reading)[12] == "The Bee Drones, slowly"


def test_whatever_is_left_out_or_assumed_is_noted():
    assert noted(read_table("roll,result,mood\n" + written("{roll},{noun},grim")), "“mood”")
    assert noted(read_table(written("{roll},{noun},{verb}")), "all 2 in order")
    assert read_table(CSV).notes == ()


@pytest.mark.parametrize("key", ["", "n/a", "#REF!", "17", "1"])
@pytest.mark.parametrize("header", ["roll,noun,verb\n", ""])
def test_a_row_with_a_bad_number_is_a_gap_and_is_quoted(key, header):
    reading = read_table(header + written("{roll},{noun},{verb}").replace("11,", f"{key},"))
    assert reading.gaps == (11,)
    assert noted(reading, "Apple Drops")


def test_ranges_that_a_spreadsheet_made_into_dates_are_pointed_out():
    reading = read_table("roll,result\nNov-13,Frost\n14-66,Rain")
    assert reading.gaps == (11, 12, 13)
    assert noted(reading, "dates")


@pytest.mark.parametrize("header", ["roll,noun,verb\n", ""])
def test_a_whole_column_of_dates_is_not_taken_for_nouns(header):
    with pytest.raises(Malformed, match="dates"):
        read_table(header + written("0{units}-Jan,{noun},{verb}"))
