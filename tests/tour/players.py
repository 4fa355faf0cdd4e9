"""The tour of players."""

from tour.common import DROWNED_BELL


def walk(table):
    table.begin(DROWNED_BELL)
    table.press("Start", "Scene ends")
    table.roll(3, 4, 1, 2, 4, 4, 3, 1)
    table.press("Players’ view")
    yield "players-choose"
    table.press("On this screen")
    yield "players"
    table.play(30)
    table.says("Roll 3d6")
    yield "players-dice"
    table.press("Leave the players’ view")
    yield "players-leave"
    table.press("I am the Guide")
