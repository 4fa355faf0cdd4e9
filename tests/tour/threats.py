"""The tour of threats."""

from dataclasses import replace

from driving import with_table_dice
from tour.common import DROWNED_BELL, dialog


def beside_a_clock(table):
    table.begin(DROWNED_BELL)
    table.press("Start", "Scene ends")
    table.roll(3, 4, 1, 2, 4, 4, 3, 1)
    table.press("Time passes")
    table.roll(3, 4, 5, 5, 2, 2, 2, 5)
    table.play(30)
    table.roll(6, 2, 1)
    table.play(17)
    yield "table-full"
    table.press("Scene ends")
    yield "check"
    table.roll(1, 2)
    yield "check-failed"
    table.press("Let it erupt")
    table.play(1)
    yield "event-beside-clock"
    table.press("Continue")
    yield "fusion-offer"
    for name, faces in (("soft", (3, 4)), ("total", (6, 6))):
        table.roll(*faces)
        yield f"fusion-{name}"
        table.press("Undo")
    table.press("Journal")
    yield "journal"
    table.press("Threats")
    yield "threats"
    yield from dialog(table, "threat-manage", "Manage")
    yield from dialog(table, "threat-add", "Add a threat")
    table.press("Something under the ice")
    yield "threat-past"


def solo(table):
    table.begin(replace(with_table_dice(DROWNED_BELL.engines[0], twists=True, pressure=True), about=DROWNED_BELL.about))
    yield "solo-fresh"
    for clue in ((1, 2), (5, 5), (3, 6)):
        table.press("Scene ends")
        table.roll(6, 4, *clue)
    table.press("Interpret")
    table.fill("First reading", "The radio eats every call for help.")
    yield "clue"
    table.press("Save the reading")
    yield from dialog(table, "earn", "Earn a point")
    yield "solo"
    table.press("Scene ends")
    table.roll(1, 1)
    table.press("Let it erupt")
    table.roll(4, within="twists")
    table.play(1)
    yield "event"
    table.press("Continue")
    yield "solo-quiet"


def walk(table):
    yield from beside_a_clock(table)
    yield from solo(table)
