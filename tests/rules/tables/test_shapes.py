"""Shapes that players' files take, beyond the plain one of each form."""

import json

import pytest

from knell.groundwork.errors import Malformed
from knell.tables.reader import read_tables
from rules.tables.test_forms import told


def piped(*rows):
    """A Markdown table, from rows whose cells are parted by commas."""
    header, *body = (f"|{row.replace(',', '|')}|\n" for row in rows)
    return header + "|-" * len(rows[0].split(",")) + "|\n" + "".join(body)


def records(*rows):
    return json.dumps(rows)


SHAPES = {
    "halves under one die": (
        piped(" , , , ", "**d4**,Bird, , ", "1,Auk,3,Gull", "2,Coot,4,Tern"),
        ["File d4: 1 Auk / 2 Coot / 3 Gull / 4 Tern"],
    ),
    "a title over the header": (piped("Birds, ", "d4,Result", "1-3,Auk", "4,Coot"), ["Birds d4: 1-3 Auk / 4 Coot"]),
    "stacked under one rule": (
        piped("d6,Sky", "1-3,Grey", "4-6,Blue", "d4,Sea", "1-2,Flat", "3-4,Wild"),
        ["Sky d6: 1-3 Grey / 4-6 Blue", "Sea d4: 1-2 Flat / 3-4 Wild"],
    ),
    "a header repeated": (piped("d4,Sky", "1-2,Grey", "d4,Sky", "3-4,Blue"), ["File d4: 1-2 Grey / 3-4 Blue"]),
    "side by side with one die": (
        piped("d6,Day,d6,Night", "1-2,Auk,1-5,Owl", "3-6,Coot,6,Bat"),
        ["Day d6: 1-2 Auk / 3-6 Coot", "Night d6: 1-5 Owl / 6 Bat"],
    ),
    "odds for each place": (
        piped("Wood,Fen,Beast", "01-90,01-10,Fox", "91-00,—,Boar", "—,11-00,Toad"),
        ["Wood d100: 1-90 Fox / 91-100 Boar", "Fen d100: 1-10 Fox / 11-100 Toad"],
    ),
    "a kind and then a thing": (
        piped("d6,Kind,d6,Thing", "1-3,Old,1-2,net", " , ,3-6,oar", "4-6,New,1-5,net", " , ,6,oar"),
        [
            (
                "File d66: 11-12 Old net / 13-16 Old oar / 21-22 Old net / 23-26 Old oar"
                " / 31-32 Old net / 33-36 Old oar"
                " / 41-45 New net / 46 New oar / 51-55 New net / 56 New oar / 61-65 New net / 66 New oar"
            )
        ],
    ),
    "tens and units": (
        piped("d66,_1,_2,_3,_4,_5,_6", *(f"{n}x" + f",A{n}" * 5 + f",B{n}" for n in range(1, 7))),
        ["File d66: " + " / ".join(f"{n}1-{n}5 A{n} / {n}6 B{n}" for n in range(1, 7))],
    ),
    "headings alone": (
        "# Wrecks\n" + "".join(f"## {name}\n{name} sank.\n" for name in "ABCDEF"),
        ["Wrecks d6: " + " / ".join(f"{n} {name} {name} sank." for n, name in enumerate("ABCDEF", 1))],
    ),
    "a field for each die": (
        records({"d1": "1-6", "d2": 1, "text": "Grey"}, {"d1": "1-6", "d2": "2-6", "text": "Blue"}),
        ["File d66: " + " / ".join(f"{n}1 Grey / {n}2-{n}6 Blue" for n in range(1, 7))],
    ),
    "a field that is a list": (
        records({"name": "Cook", "gear": ["pot", "salt"]}, {"name": "Mate", "gear": ["lash"]}),
        ["File d2: 1 Cook pot, salt / 2 Mate lash"],
    ),
    "roll twice": (piped("2d4,Sky", "1,Grey", "2-4,Blue"), ["File d4: 1 Grey / 2-4 Blue"]),
    "a row that runs on": (piped("d2,Sky", "1,Grey at", " ,first", "2,Blue"), ["File d2: 1 Grey at first / 2 Blue"]),
    "pips and footnotes": (piped("d2,Sky", "⚀,Grey[^1]", "2†,Blue"), ["File d2: 1 Grey / 2 Blue"]),
    "a roll and its echo": (piped("d2,Haul", "1,`dice:1d8` (`1d8`) eels", "2,Cod"), ["File d2: 1 1d8 eels / 2 Cod"]),
    "a table in a line": ("Sky (d4): 1. Grey 2. Blue 3-4. Red", ["Sky (d4) d4: 1 Grey / 2 Blue / 3-4 Red"]),
    "a list in a line": ("A, B, C, D, E, F", ["File d6: 1 A / 2 B / 3 C / 4 D / 5 E / 6 F"]),
    "lists counted out": (
        "Boats\n\nd3 She is...\nOld.\nNew.\nSunk.\n\nd2 She carries...\n\nSalt.\nTar.",
        ["She is... d3: 1 Old. / 2 New. / 3 Sunk.", "She carries... d2: 1 Salt. / 2 Tar."],
    ),
    "quantities": ("- 2 oars\n- 10 eels\n- 3 nets", ["File d3: 1 2 oars / 2 10 eels / 3 3 nets"]),
    "quantities in order": (records("1 oar", "2 eels"), ["File d2: 1 1 oar / 2 2 eels"]),
    "a last entry in paragraphs": (
        "1 Cook\n\nFat.\n\n2 Mate\n\nThin.\n\n3 Boy\n\nQuick.",
        ["File d3: 1 Cook Fat. / 2 Mate Thin. / 3 Boy Quick."],
    ),
    "definitions": ("<dl><dt>1-3<dd>Grey<dt>4<dd>Blue</dl>", ["File d4: 1-3 Grey / 4 Blue"]),
    "lists at the margin": (
        "sky:\n- grey\n- blue\nsea:\n- flat\n- wild",
        ["sky d2: 1 grey / 2 blue", "sea d2: 1 flat / 2 wild"],
    ),
    "quoted YAML": ('1-3: "Grey"\n4: "Blue"\n', ["File d4: 1-3 Grey / 4 Blue"]),
    "rows of one pair": (records({"1-3": "Grey"}, {"4": "Blue"}), ["File d4: 1-3 Grey / 4 Blue"]),
    "keys in the words": (records("1-3 Grey", "4 Blue"), ["File d4: 1-3 Grey / 4 Blue"]),
    "ends by other names": (
        records({"d4min": 1, "d4max": 3, "name": "Grey"}, {"d4min": 4, "d4max": 4, "name": "Blue"}),
        ["File d4: 1-3 Grey / 4 Blue"],
    ),
    "ends held apart": (
        records({"name": "Grey", "rollChance": {"from": 1, "to": 3}}, {"name": "Blue", "rollChance": [4, 4]}),
        ["File d4: 1-3 Grey / 4 Blue"],
    ),
    "ids that are rolls": (records({"id": 2, "sky": "Blue"}, {"id": 1, "sky": "Grey"}), ["File d2: 1 Grey / 2 Blue"]),
    "ids that are not": (records({"id": 9, "sky": "Blue"}, {"id": 4, "sky": "Grey"}), ["File d2: 1 Blue / 2 Grey"]),
    "a field of its own": (
        records(
            {"roll": 1, "hurt": "Cut", "description": "Bleeds"}, {"roll": 2, "hurt": "Burn", "description": "Stings"}
        ),
        ["File d2: 1 Cut Bleeds / 2 Burn Stings"],
    ),
    "documents drawn together": (
        records(
            *(
                {"range": [n, n], "name": name, "documentUuid": "Item.a"}
                for n, name in [(1, "Oar"), (1, "Net"), (2, "Tar")]
            )
        ),
        ["File d2: 1 Oar; Net / 2 Tar"],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape(shape):
    text, expected = SHAPES[shape]
    assert told(text) == expected


def test_fields_that_became_columns_are_named():
    (crew,) = read_tables(records({"name": "Cook", "mood": "sour"}, {"name": "Mate", "mood": "glad"}))
    assert "Read these fields as further columns: “mood”." in crew.notes


def test_a_package_says_what_it_left_out_and_keeps_its_addresses_to_itself():
    rows = [{"min": 1, "max": 100, "text": "Grey", "next_oracle": "sea/sky"}]
    package = {"datasworn_version": "0.1.0", "site_themes": {"wet": {"name": "Wet", "features": rows}}}
    with pytest.raises(Malformed, match="Site themes"):
        read_tables(json.dumps(package))
    (sky,) = read_tables(json.dumps(package | {"oracles": {"sky": {"name": "Sky", "rows": rows}}}))
    assert sky.rough.rows[0].text == "Grey"
    assert "“Site themes”" in sky.notes[0]


@pytest.mark.parametrize(("rows", "limit"), [(20_000, "10,000 rows"), (250_000, "100,000 rows")])
def test_long_yaml_is_refused_before_its_end_is_read(rows, limit):
    with pytest.raises(Malformed, match=limit):
        read_tables("rows:\n" + "  - a\n" * rows + "  - [broken")
