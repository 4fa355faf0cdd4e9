"""Play time, deadlines, and the Guide's adjustments."""

import pytest

from rules.playing import MINUTE, SECOND, clock_game, running


def test_play_time_passes_only_while_the_timer_runs():
    game = clock_game()
    game.play(10)
    assert game.do("start") == ()
    game.play(7)
    assert game.do("pause") == ()
    game.sleep(5000)
    assert (game.played, game.countdown, game.timer.away) == (7, 23, None)


def test_play_time_comes_from_the_wall_clock_and_not_from_ticks():
    game = running()
    game.reload()
    game.sleep(29)
    assert (game.played, game.timer.away) == (29, None)


def test_play_time_carries_on_when_the_device_clock_jumps_back():
    game = running()
    game.play(20)
    game.sleep(-60)
    assert game.played == 20
    game.play(10)
    assert (game.played, game.left) == (30, 11)


def test_a_deadline_reached_in_view_tolls_once_and_is_rolled():
    game = running()
    game.sleep(29, 59)
    assert game.bells == 0
    assert [entry.kind for entry in game.sleep(seconds=1)] == ["toll"]
    game.sleep(seconds=1)
    assert (game.bells, game.left, game.due) == (1, 11, 0)


@pytest.mark.parametrize(("move", "details"), [("note", {"text": "Rain"}), ("pause", {})])
def test_a_tap_between_the_deadline_and_the_tick_does_not_swallow_the_toll(move, details):
    game = running()
    game.sleep(29, 59)
    game.now += 2 * SECOND
    assert game.do(move, **details)[0].kind == "toll"
    assert (game.bells, game.left, game.due) == (1, 11, 0)


def test_undo_at_the_deadline_undoes_what_the_button_named():
    game = running()
    game.do("hero_dies")
    game.sleep(29, 59)
    game.now += 2 * SECOND
    game.do("undo")
    assert (game.bells, game.left, game.due) == (1, 12, 1)


def test_lateness_never_adds_up():
    game = running(table_dice=True, omens=1)
    game.play(41)
    assert (game.bells, game.due, game.left) == (1, 1, 12)
    game.do("toll", faces=(1,))
    assert (game.countdown, game.left) == (19, 11)


def test_a_due_toll_can_be_waived():
    game = running(table_dice=True, omens=1)
    game.refuses("No advance is due", "waive")
    game.play(30)
    game.do("waive")
    assert (game.due, game.left, game.countdown) == (0, 12, 30)


def test_advance_now_settles_no_deadline():
    game = running()
    game.do("move_toll", later=-30)
    game.do("advance_now")
    assert (game.due, game.left) == (1, 11)


def test_the_unfinished_hour_carries_over():
    game = running(2, 150)
    game.play(150)
    game.do("end_session")
    assert (game.timer.running, game.left, game.countdown) == (False, 6, 30)
    game.sleep(7 * 24 * 60)
    game.do("start")
    game.play(30)
    assert game.left == 5
    game.play(120)
    assert (game.left, game.due, game.clock.xp(game.timer.played)) == (3, 0, 15)


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize(("played", "later", "countdown"), [(10, 5, 25), (10, -1, 19), (2, 5, 33), (31, 45, 74)])
def test_the_next_toll_can_be_moved(paused, played, later, countdown):
    game = running()
    game.play(played)
    if paused:
        game.do("pause")
    before = game.countdown
    game.do("move_toll", later=later)
    assert (game.countdown, game.timer.running) == (countdown, not paused)
    game.play(3)
    game.do("undo")
    assert game.countdown == before - (0 if paused else 3)


def test_an_advance_made_due_by_hand_waits_and_so_does_one_behind_it():
    game = running()
    game.do("move_toll", later=-35)
    game.play(1)
    assert (game.bells, game.due, game.left) == (0, 1, 12)
    game.play(24)
    assert (game.bells, game.due, game.left) == (1, 2, 12)


def test_a_toll_waits_while_there_is_something_to_redo():
    game = running()
    game.do("hero_dies")
    game.do("undo")
    game.play(30)
    assert (game.bells, game.due, game.left) == (1, 1, 12)
    game.do("redo")
    assert game.left == 11


def test_tolls_wait_once_the_session_has_run_past_its_length():
    game = running()
    game.play(240)
    assert (game.left, game.due) == (4, 0)
    game.play(30)
    assert (game.left, game.due, game.bells, game.played) == (4, 1, 9, 270)


def test_an_undone_toll_is_due_again_and_the_timer_runs_on():
    game = running()
    game.play(33)
    game.do("undo")
    game.play(1)
    assert (game.played, game.due, game.left, game.timer.running) == (34, 1, 12, True)


def test_start_and_pause_are_outside_undo():
    game = clock_game()
    game.do("hero_dies")
    game.do("undo")
    game.do("start")
    game.do("pause")
    game.refuses("nothing to undo", "undo")
    game.do("redo")
    assert game.left == 11


def test_we_stopped_takes_back_the_tolls_of_those_minutes():
    game = running(omens=1, table_dice=True)
    for face in (1, 6, 5):
        game.play(30)
        game.do("toll", faces=(face,))
    game.play(5)
    game.do("stopped_ago", minutes=45)
    assert (game.played, game.left, game.countdown, game.timer.running) == (50, 11, 10, False)
    game.do("start")
    game.play(10)
    assert game.due == 1


def test_we_stopped_keeps_what_was_no_toll():
    game = running()
    game.play(35)
    game.do("hero_dies")
    game.do("advance_now")
    game.do("stopped_ago", minutes=10)
    assert game.left == 10


def test_we_stopped_counts_only_the_minutes_that_ran():
    game = running()
    game.play(20)
    game.do("pause")
    game.play(5)
    game.refuses("not running then", "stopped_ago", minutes=5)
    game.refuses("only 20 min", "stopped_ago", minutes=40)
    game.do("stopped_ago", minutes=15)
    assert game.played == 10


def test_we_stopped_can_take_back_the_doom():
    game = running(moments=2)
    game.play(70)
    game.do("stopped_ago", minutes=25)
    assert (game.clock.phase, game.left, game.played) == ("live", 1, 45)


def test_we_stopped_can_be_undone_and_said_again():
    game = running()
    game.play(40)
    game.do("stopped_ago", minutes=20)
    game.reload()
    game.do("undo")
    assert (game.played, game.left, game.due, game.timer.running) == (40, 11, 0, False)
    game.do("stopped_ago", minutes=15)
    assert (game.played, game.left) == (25, 12)
    game.do("undo")
    game.do("redo")
    game.do("stopped_ago", minutes=20)
    assert game.played == 20


def test_we_stopped_mends_a_screen_left_on_for_a_fortnight():
    game = running()
    fortnight = 14 * 24 * 60
    game.play(100)
    game.sleep(fortnight, watched=True)
    assert game.left == 4
    game.do("stopped_ago", minutes=fortnight)
    assert (game.timer.played, game.left, game.due) == (100 * MINUTE, 9, 0)
