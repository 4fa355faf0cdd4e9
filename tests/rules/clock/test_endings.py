"""Victory, the Doom, and the three ways on from it."""

import pytest

from knell import ClockSetup, EngineSetup, OmenSetup, Plan
from knell.clock.endings import PRICES, price_in
from rules.playing import clock_game, running


def doomed(sessions=1, played=0, **setup):
    game = clock_game(sessions, **setup)
    if played:
        game.do("start")
        game.play(played)
    game.do("change_moments", by=-200)
    return game


def test_the_doom_stops_the_timer_and_due_advances_lapse():
    game = running(moments=1)
    game.do("move_toll", later=-95)
    game.do("toll")
    game.play(5)
    assert (game.clock.phase, game.timer.running, game.played, game.due) == ("doom", False, 95, 0)
    for move in ("start", "toll", "advance_now", "hero_dies", "declare_victory"):
        game.refuses("Doom has arrived", move)


def test_no_ending_comes_before_the_doom():
    game = clock_game()
    game.refuses("not arrived", "close_story")
    game.refuses("not arrived", "roll_price")
    game.refuses("not arrived", "rewind", left=60, price=1)


def test_victory_then_closing_the_story():
    game = running()
    game.do("declare_victory")
    assert (game.clock.phase, game.timer.running) == ("victory", False)
    assert game.do("close_story", words="They went home.")[0].how == "victory"
    game.refuses("story is closed", "close_story")


def test_victory_then_a_greater_doom():
    game = running()
    game.play(70)
    game.do("declare_victory")
    game.do("start_clock", setup=ClockSetup("The Second Flood"))
    assert (game.clock.doom, game.left, game.played, game.clock.xp(0)) == ("The Second Flood", 12, 0, 3)


def test_the_epilogue():
    game = doomed()
    (entry,) = game.do("close_story", words="Wren keeps bees.")
    assert (game.clock.phase, entry.how, entry.text) == ("closed", "doom", "Wren keeps bees.")


def test_a_new_beginning_keeps_the_journal_and_live_engines():
    game = doomed(played=40, omens=3)
    game.do("start_engine", setup=EngineSetup("A", omens=(0,)))
    journal = list(game.story.journal)
    game.do("start_clock", setup=ClockSetup("Worse", Plan(2, 300), omens=(OmenSetup("Ash"),)))
    assert (game.left, game.countdown, game.timer.running) == (15, 60, False)
    assert [omen.name for omen in game.clock.omens] == ["Ash"]
    assert (game.live, game["A"].omens) == ("A", ())
    assert list(game.story.journal)[:-1] == journal


@pytest.mark.parametrize(
    ("sessions", "left", "restored"), [(1, 70, 3), (1, 60, 2), (1, 1, 1), (2, 120, 2), (3, 121, 3), (7, 3, 3)]
)
def test_a_rewind_restores_by_the_row_of_the_table(sessions, left, restored):
    game = doomed(sessions)
    game.do("rewind", left=left, price=1)
    assert (game.left, game.clock.phase, game.clock.plan_left(0)) == (restored, "live", left)


def test_a_rewind_must_restore_something_and_has_a_price():
    doomed().refuses("some play left", "rewind", left=0, price=1)
    doomed().refuses("has a price", "rewind", left=60)


def test_after_a_rewind_a_full_interval_lies_ahead_and_the_omens_stay():
    game = running(omens=2, moments=50)
    game.do("resolve_omen", omen=game.omen(0))
    game.play(170)
    game.do("change_moments", by=-200)
    omens = game.clock.omens
    assert game.clock.plan_left(game.timer.played) == 70
    game.do("rewind", left=100, price=2)
    assert (game.timer.running, game.countdown, game.clock.omens) == (False, 30, omens)
    assert game.clock.plan_ends == 270 * 60_000


def test_tolls_roll_until_the_new_end_of_a_rewound_plan():
    game = doomed(played=230)
    game.do("rewind", left=90, price=1)
    game.do("start")
    game.play(60)
    assert (game.left, game.due) == (1, 0)


def test_a_rewound_campaign_keeps_its_row():
    game = doomed(7)
    game.do("rewind", left=2, price=1)
    game.do("end_session")
    assert (game.clock.plan.sessions, game.clock.timed, game.left) == (2, False, 1)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_price_is_rolled_and_a_six_adds_an_omen(face):
    game = doomed(table_dice=True)
    game.do("roll_price", faces=(face % 6 + 1,))
    game.do("roll_price", faces=(face,))
    entry = game.do("rewind", left=60, omen="The crack")[0]
    assert (entry.how, entry.text, price_in(entry)) == (str(face), "", PRICES[face - 1])
    assert [omen.name for omen in game.clock.in_play] == ["The crack"] * (face == 6)


def test_the_tables_own_price_overrules_a_picked_one():
    game = doomed()
    game.do("pick_price", price=6)
    assert game.do("rewind", left=60, own_price="The sun dims.")[0].text == "The sun dims."
    assert game.clock.omens == ()


def test_a_clock_full_of_omens_can_still_be_rewound():
    game = doomed(omens=20)
    assert game.do("rewind", left=60, price=6)[-1].how == "crowded"


@pytest.mark.parametrize(
    ("move", "details"), [("start_clock", {"setup": ClockSetup()}), ("rewind", {"left": 60, "price": 1})]
)
def test_undoing_an_ending_brings_back_the_old_timer_paused(move, details):
    game = doomed(played=40)
    before = game.story
    game.do(move, **details)
    game.do("start")
    game.play(12)
    game.do("undo")
    assert (game.story, game.played, game.timer.running) == (before, 40, False)


def test_undoing_a_victory_brings_back_the_old_timer_paused():
    game = running()
    game.play(12)
    game.do("declare_victory")
    game.play(5)
    game.do("undo")
    assert (game.clock.phase, game.countdown, game.timer.running) == ("live", 18, False)
