"""The odds of a game as it stands."""

import pytest

from knell import EngineSetup, Pace
from knell.odds.outlook import advances_within, beats_left, outlook
from rules.playing import MINUTE, clock_game, engine_game, running


def ahead(game, **options):
    return outlook(game.clock, game.timer.played, **options)


@pytest.mark.parametrize(
    ("setup", "fewer", "planned", "percent"),
    [
        ({"omens": 3}, 0, 8, 98.01),
        ({"omens": 3, "softer": True}, 0, 8, 94.49),
        ({"omens": 3}, 2, 8, 25.86),
        ({"omens": 0}, 1, 8, 0),
        ({"omens": 2, "sessions": 7}, 0, 7, 73.88),
    ],
)
def test_a_fresh_clock_has_the_reference_odds(setup, fewer, planned, percent):
    view = ahead(clock_game(**setup), fewer_omens=fewer)
    assert (view.planned, round(100 * view.within_plan.ways / view.within_plan.total, 2)) == (planned, percent)


def test_due_advances_come_first_and_count_within_the_plan():
    game = running(table_dice=True)
    game.play(70)
    view = ahead(game)
    assert (view.due, view.planned) == (2, 8)
    assert [view.play_until(advance) // MINUTE for advance in (1, 2, 3, 4)] == [0, 0, 20, 50]
    assert [advances_within(game.clock, game.timer.played, left * MINUTE) for left in (19, 20, 50)] == [2, 3, 4]


def test_past_the_plan_no_advance_is_planned():
    game = running()
    game.play(250)
    assert (ahead(game).planned, ahead(game).odds.mean) == (0, 4)


def test_the_session_in_which_each_advance_falls():
    game = running(3, 150)
    assert [ahead(game).session_of(advance) for advance in range(1, 10)] == [1, 1, 2, 2, 2, 3, 3, 3, 3]
    game.play(100)
    game.do("end_session")
    assert [ahead(game).session_of(advance) for advance in range(1, 5)] == [2, 2, 2, 3]


def test_with_no_timer_each_advance_is_a_session():
    game = clock_game(7)
    game.do("end_session")
    assert (ahead(game).planned, ahead(game).session_of(3)) == (6, 4)


def test_after_a_rewind_the_plan_is_what_is_left():
    game = running()
    game.play(100)
    game.do("change_moments", by=-12)
    game.do("rewind", left=70, price=1)
    assert (ahead(game).planned, ahead(game).odds.mean) == (2, 3)


def test_beats_left_follow_each_engines_schedule():
    game = engine_game("A", EngineSetup("B", every=3), EngineSetup("C", every=0), EngineSetup("D", pace=Pace(rise=0)))
    primary, secondary, on_demand, endless = (beats_left(game.threats, engine) for engine in game.threats.live)
    assert (primary.mean, secondary.mean) == pytest.approx((4.0516, 3 * 4.0516), abs=2e-4)
    assert on_demand is endless is None
