"""The table that the reader's tests write out in many ways."""

from knell.tables.reader import read_table
from knell.tables.table import D66

ROWS = """
    Apple Drops, Bee Drones, Cider Sours, Ditch Fills, Elm Creaks, Fence Sags,
    Goose Hisses, Hedge Parts, Ivy Climbs, Jar Cracks, Kiln Cools, Ladder Slides,
    Mill Grinds, Nettle Stings, Owl Stares, Pear Bruises, Quince Ripens, Rake Scrapes,
    Scythe Swings, Trough Freezes, Urn Tips, Vine Strangles, Wasp Nests, Yew Weeps,
    Barn Shudders, Cart Rolls, Dove Flees, Ewe Strays, Fox Grins, Graft Takes,
    Hay Steams, Loft Thumps, Moth Settles, Plough Sticks, Rook Calls, Sap Runs
"""
PAIRS = [tuple(row.split()) for row in ROWS.split(",")]


def written(pattern, between="\n", start=0, stop=36):
    """Each row by a pattern of {roll}, {tens}, {units}, {count}, {noun} and {verb}."""
    return between.join(
        pattern.format(roll=roll, tens=roll // 10, units=roll % 10, count=count, noun=noun, verb=verb)
        for count, roll, (noun, verb) in list(zip(range(1, 37), D66, PAIRS, strict=True))[start:stop]
    )


def side_by_side(pattern, between, columns=2):
    lines = written(pattern).split("\n")
    height = 36 // columns
    return "\n".join(between.join(lines[top::height]) for top in range(height))


def cells(text):
    table = read_table(text).table()
    return list(zip(table.nouns, table.verbs, strict=True))


def texts(reading):
    return {roll: entry.text for roll, entry in zip(D66, reading.cells, strict=True)}


def noted(reading, words):
    return any(words in note for note in reading.notes)
