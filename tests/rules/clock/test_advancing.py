"""Advances, Omens, deaths, rests and XP."""

import pytest

from knell import Malformed, Move
from knell.moves import dice_wanted
from rules.playing import MINUTE, clock_game, running


@pytest.mark.parametrize(
    ("faces", "lost", "lost_if_softer"), [((1, 2, 4), 1, 1), ((5, 4, 1), 2, 2), ((6, 5, 3), 3, 2), ((6, 6, 5), 4, 2)]
)
def test_one_moment_goes_and_each_five_or_six_takes_another(faces, lost, lost_if_softer):
    for softer, expected in ((False, lost), (True, lost_if_softer)):
        game = clock_game(omens=3, table_dice=True, softer=softer)
        (entry,) = game.do("advance_now", faces=faces)
        assert (entry.kind, entry.faces, entry.before, entry.after) == ("toll", faces, 12, 12 - expected)
        assert game.left == 12 - expected


def test_moments_stop_at_zero():
    game = clock_game(omens=3, table_dice=True, moments=2)
    game.do("advance_now", faces=(6, 6, 6))
    assert (game.left, game.clock.phase) == (0, "doom")


@pytest.mark.parametrize("table_dice", [False, True])
def test_the_last_moment_goes_without_dice(table_dice):
    game = clock_game(omens=3, table_dice=table_dice, moments=1)
    toll, doom = game.do("advance_now")
    assert (toll.faces, doom.kind) == ((), "doom")


def test_an_extra_advance_waits_for_table_dice():
    game = clock_game(omens=2, table_dice=True)
    game.do("advance_now")
    game.reload()
    assert (game.due, game.left) == (1, 12)
    assert [die.label for die in dice_wanted(game.campaign, Move("toll"))] == ["Omen 1", "Omen 2"]
    game.do("toll", faces=(5, 1))
    assert (game.due, game.left, game.countdown) == (0, 10, 30)


def test_a_resolved_omen_rolls_no_die_and_a_secret_one_does():
    game = clock_game(omens=2, table_dice=True)
    game.do("add_omen", name="The mole", secret=True)
    game.do("resolve_omen", omen=game.omen(0))
    assert game.do("advance_now", faces=(1, 6))[0].names == ("Omen 2", "The mole")
    assert game.left == 10
    game.do("reopen_omen", omen=game.omen(0))
    game.do("remove_omen", omen=game.omen(1))
    game.do("edit_omen", omen=game.omen(0), name="The flood")
    assert game.do("advance_now", faces=(1, 1))[0].names == ("The flood", "The mole")


def test_omen_moves_say_why_not():
    game = clock_game(omens=20)
    game.refuses("20 Omens at most", "add_omen")
    game.refuses("not on the clock", "resolve_omen", omen=999)
    game.do("resolve_omen", omen=game.omen(0))
    game.refuses("already resolved", "resolve_omen", omen=game.omen(0))


def test_a_death_takes_one_moment_with_no_roll():
    game = clock_game(omens=3)
    (entry,) = game.do("hero_dies", hero="Wren")
    assert (game.left, entry.faces, entry.text) == (11, (), "Wren")


def test_moments_by_hand():
    game = clock_game()
    assert game.do("change_moments", by=-3, reason="A bad bargain")[0].text == "A bad bargain"
    game.do("change_moments", by=2)
    assert (game.left, game.clock.moments) == (11, 12)
    game.do("change_moments", by=4)
    assert (game.left, game.clock.moments) == (15, 15)
    game.refuses("200 moments at most", "change_moments", by=186)
    game.do("change_moments", by=-99)
    assert (game.left, game.clock.phase) == (0, "doom")


@pytest.mark.parametrize(("kind", "minutes"), [("short", 2), ("long", 5), ("recovery", 5)])
def test_a_rest_lasts_real_minutes_while_the_clock_runs_on(kind, minutes):
    game = running()
    game.play(29)
    game.do("rest", kind=kind)
    (rest,) = game.clock.rests
    game.sleep(-60)
    game.play(1)
    assert (rest.ends - game.timer.steady_time, game.left) == ((minutes - 1) * MINUTE, 11)
    game.do("pause")
    game.play(minutes - 1)
    game.refuses("already over", "cut_rest", rest=rest.id)


def test_a_rest_can_be_cut_short():
    game = clock_game()
    game.do("rest", kind="long")
    game.do("cut_rest", rest=game.clock.rests[0].id)
    assert game.clock.rests == ()


@pytest.mark.parametrize(("sessions", "minutes", "xp"), [(1, 59, 0), (1, 60, 3), (2, 179, 6), (3, 180, 9)])
def test_xp_per_full_hour(sessions, minutes, xp):
    game = running(sessions)
    game.play(minutes)
    assert game.clock.xp(game.timer.played) == xp


def test_a_long_campaign_advances_and_earns_xp_at_each_session_end():
    game = clock_game(7)
    for done in range(1, 8):
        game.do("end_session")
        assert (game.left, game.clock.xp(0), game.story.session) == (11 - done, 12 * done, done + 1)


def test_a_session_end_waits_for_table_dice():
    game = clock_game(7, omens=1, table_dice=True)
    game.do("end_session")
    assert (game.due, game.left) == (1, 11)
    game.do("toll", faces=(6,))
    assert (game.due, game.left) == (0, 9)


@pytest.mark.parametrize(
    ("faces", "reason"), [((1,), "takes 2 dice"), ((1, 7), "cannot show 7"), ((0, 1), "from 1 to"), ((1, "2"), "whole")]
)
def test_impossible_faces_are_malformed(faces, reason):
    with pytest.raises(Malformed, match=reason):
        clock_game(omens=2, table_dice=True).do("advance_now", faces=faces)
