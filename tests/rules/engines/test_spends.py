"""Countermeasure Points: the pool, and all five spends."""

import pytest

from knell import FASTER_BURN, LONGER_MYSTERY, EngineSetup
from rules.playing import engine_game


def test_the_pool_starts_at_two_and_holds_five():
    game = engine_game("A")
    for points, how in enumerate(("clue", "intelligence", "defences"), 3):
        game.do("earn", how=how)
        assert game.points == points
    game.refuses("full", "earn", how="clue")


def test_an_arc_starts_with_the_only_engine_or_when_the_player_says():
    game = engine_game("A")
    game.earn(2)
    game.do("start_engine", setup=EngineSetup("B"))
    assert game.points == 4
    game.do("new_arc")
    assert game.points == 2
    game.earn(3)
    for name in "AB":
        game.do("retire_engine", engine=game[name].id)
    game.do("start_engine", setup=EngineSetup("C"))
    assert (game.points, game.threats.arc) == (2, 3)


def test_a_shifted_check_is_wholly_the_new_engines_on_top_of_its_own():
    game = engine_game("A", EngineSetup("B", pace=LONGER_MYSTERY, every=1))
    game.do("beat")
    game.do("shift", to=game["B"].id)
    assert (game.points, game.queued) == (1, "BB")
    game.do("roll_check", faces=(12,))
    game.do("roll_clue", faces=(1, 1))
    game.succeed(row=(1, 2))
    assert (len(game["A"].clues), game["A"].doom_rating) == (0, 2)
    assert (len(game["B"].clues), game["B"].doom_rating) == (2, -1)


def test_shift_needs_another_engine_that_is_lowest_of_all_or_tied():
    game = engine_game("A", EngineSetup("B", pace=FASTER_BURN), EngineSetup("C", pace=FASTER_BURN))
    game.do("check_now", engine=game["A"].id)
    for name in "AB":
        game.refuses("lowest", "shift", to=game[name].id)
    game.rate(A=4)
    game.do("shift", to=game["C"].id)
    game.refuses("only once", "shift", to=game["B"].id)


def test_shift_comes_before_any_other_spend():
    game = engine_game("A", "B")
    game.do("beat")
    game.do("ease")
    game.refuses("before any other", "shift", to=game["B"].id)


def test_ease_stacks_and_lasts_one_check():
    game = engine_game("A")
    game.rate(A=6)
    game.do("beat")
    game.do("ease")
    game.do("ease")
    game.refuses("costs 1 point, and you have 0", "ease")
    game.do("roll_check", faces=(2, 2))
    game.do("roll_clue", faces=(1, 1))
    assert game["A"].doom_rating == 8
    game.do("beat")
    assert game.do("roll_check", faces=(3, 4))[0].kind == "failed"


@pytest.mark.parametrize("table_dice", [False, True])
def test_foresee_gives_two_clues_for_one_success(table_dice):
    game = engine_game("A", table_dice=table_dice)
    game.do("beat")
    game.do("foresee")
    for units in (1, 2) if table_dice else ():
        game.reload()
        game.do("roll_clue", faces=(1, units))
    assert (game.points, len(game["A"].clues), game["A"].doom_rating, game.question) == (0, 2, 4, None)
    assert game.entries("passed") == []


def test_spends_wait_for_their_moment():
    game = engine_game("A")
    game.refuses("No Doom Check", "ease")
    game.rate(A=6)
    game.do("beat")
    game.refuses("not the moment", "deflect", how="delay")
    game.refuses("not erupted", "buy_advantage", engine=game["A"].id)
    game.do("roll_check", faces=(1, 1))
    for move in ("ease", "foresee"):
        game.refuses("not the moment", move)


def test_delay_leaves_the_engine_live_with_its_rating_and_clues():
    game = engine_game("A")
    game.succeed("A")
    game.fail("A")
    game.do("deflect", how="delay")
    assert (game.points, game.live, game["A"].doom_rating, len(game["A"].clues)) == (0, "A", 4, 1)
    assert game.question is None


@pytest.mark.parametrize("how", ["soften", "redirect"])
def test_a_softened_or_redirected_event_erupts_marked_so(how):
    game = engine_game("A")
    game.fail("A")
    game.do("deflect", how=how)
    assert (game.points, game.live, game["A"].event.deflected) == (0, "", how)


def test_advantage_keeps_the_best_two_of_three():
    game = engine_game("A")
    game.erupt("A")
    spent = game["A"].id
    game.refuses("costs 3", "buy_advantage", engine=spent)
    game.earn(1)
    game.do("buy_advantage", engine=spent)
    game.refuses("already", "buy_advantage", engine=spent)
    (entry,) = game.do("respond", engine=spent, faces=(5, 1, 4))
    assert (game.points, entry.before, entry.after) == (0, 8, 9)


def costly():
    game = engine_game("A", "B")
    game.do("declare_overlap", first=game["A"].id, second=game["B"].id)
    game.do("roll_fusion", faces=(3, 4))
    game.do("interfere", effect="costlier")
    game.do("start_engine", setup=EngineSetup("C"))
    game.earn(3)
    return game


def test_shift_is_at_the_price_of_the_engine_being_checked():
    for checked, to, points in (("A", "C", 3), ("C", "A", 4)):
        game = costly()
        game.do("check_now", engine=game[checked].id)
        game.do("shift", to=game[to].id)
        assert game.points == points


def test_every_spend_on_a_costly_engine_costs_one_more():
    for move, points in (("ease", 3), ("foresee", 2)):
        game = costly()
        game.do("check_now", engine=game["B"].id)
        game.do(move)
        assert game.points == points
    game = costly()
    game.fail("A")
    game.do("deflect", how="soften")
    assert game.points == 2
    game.earn(2)
    game.do("buy_advantage", engine=game["A"].id)
    assert game.points == 0
