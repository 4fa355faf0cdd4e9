"""Deadlines that passed out of view."""

import pytest

from knell.clock.timekeeping import likely_answer
from rules.playing import running

FORTNIGHT = 14 * 24 * 60


def asleep(minutes=95, **setup):
    game = running(**setup)
    game.play(10)
    game.sleep(minutes)
    return game


@pytest.mark.parametrize(("gap", "asked"), [(90, False), (91, True)])
def test_in_view_means_seen_within_ninety_seconds(gap, asked):
    game = running()
    game.play(29)
    game.sleep(seconds=gap)
    assert (bool(game.timer.away), game.left) == (asked, 12 if asked else 11)


def test_another_window_keeps_the_campaign_in_view():
    game = running()
    game.sleep(95, watched=True)
    assert (game.timer.away, game.left) == (None, 9)


def test_missed_deadlines_are_never_rolled_unasked():
    game = asleep()
    game.reload()
    game.play(60)
    game.do("note", text="Where were we?")
    assert (game.left, game.bells) == (12, 0)
    for move in ("toll", "waive", "advance_now", "end_session"):
        game.refuses("ran unseen", move)


def test_a_move_made_on_waking_also_finds_the_question():
    game = running()
    game.now += 95 * 60_000
    game.do("pause")
    assert (game.timer.away.length, game.left) == (95 * 60_000, 12)


ANSWERS = [
    ({"answer": "kept_playing"}, (105, 9, True, 1)),
    ({"answer": "break"}, (10, 12, False, 1)),
    ({"answer": "partly", "minutes": 55}, (65, 10, False, 1)),
    ({"answer": "session_ended"}, (10, 12, False, 2)),
]


@pytest.mark.parametrize(("answer", "expected"), ANSWERS)
def test_each_answer_and_its_undo(answer, expected):
    game = asleep()
    before = game.story
    game.do("answer_away", **answer)
    assert (game.played, game.left, game.timer.running, game.story.session) == expected
    assert (game.due, game.timer.away) == (0, None)
    game.do("undo")
    assert (game.story, game.played, game.timer.away.length) == (before, 105, 95 * 60_000)
    game.do("redo")
    assert (game.played, game.left, game.timer.away) == (*expected[:2], None)


def test_undoing_an_answer_reverses_just_its_minutes():
    game = asleep()
    game.do("answer_away", answer="break")
    game.do("start")
    game.play(7)
    game.do("undo")
    assert game.played == 112


def test_no_more_can_be_played_than_passed():
    asleep().refuses("only 1 h 35 min", "answer_away", answer="partly", minutes=96)


def test_with_table_dice_the_missed_tolls_wait_in_order():
    game = asleep(table_dice=True, omens=1)
    game.do("answer_away", answer="kept_playing")
    assert (game.due, game.left) == (3, 12)


@pytest.mark.parametrize(("minutes", "answer"), [(359, "kept_playing"), (361, "session_ended")])
def test_the_default_after_six_hours_is_that_the_session_ended(minutes, answer):
    assert likely_answer(asleep(minutes).timer.away) == answer


def test_advances_past_the_doom_lapse():
    game = asleep(FORTNIGHT)
    game.do("answer_away", answer="kept_playing")
    assert (game.clock.phase, len(game.entries("toll")), game.due, game.timer.running) == ("doom", 12, 0, False)


def test_unanswered_time_is_not_play_when_the_doom_comes_another_way():
    game = asleep(FORTNIGHT, moments=1)
    game.do("hero_dies")
    assert (game.played, game.timer.away) == (10, None)
    game.do("undo")
    assert (game.played, game.timer.away.length) == (10 + FORTNIGHT, FORTNIGHT * 60_000)


def test_a_redone_answer_does_not_cover_a_later_absence():
    game = asleep()
    game.do("answer_away", answer="kept_playing")
    game.do("undo")
    game.sleep(FORTNIGHT)
    game.do("redo")
    game.do("answer_away", answer="break")
    assert (game.played, game.left) == (105, 9)
