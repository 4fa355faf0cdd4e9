"""The Guide's prep."""

from knell import ClockSetup
from rules.playing import clock_game


def lines(game):
    return [(line.text, line.done) for line in game.clock.prep]


def prepared():
    game = clock_game(7)
    game.do("write_prep", lines=(" Market ", "", "Letter", "Letter"))
    game.do("tick_prep", line=game.clock.prep[1].id)
    return game


def test_a_line_keeps_its_tick_when_the_prep_is_rewritten():
    game = prepared()
    game.do("write_prep", lines=("Letter", "Storm", "Letter"))
    assert lines(game) == [("Letter", True), ("Storm", False), ("Letter", False)]
    game.refuses("not in the prep", "tick_prep", line=999)


def test_what_is_left_carries_over_and_the_rest_goes_to_the_journal():
    game = prepared()
    game.do("end_session")
    game.reload()
    assert lines(game) == [("Market", False), ("Letter", False)]
    assert [(entry.session, entry.text) for entry in game.entries("prep")] == [(1, "Letter")]


def test_the_prep_outlasts_its_clock():
    game = prepared()
    game.do("declare_victory")
    game.do("start_clock", setup=ClockSetup())
    assert len(lines(game)) == 3
