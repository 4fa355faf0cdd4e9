"""Which engines a beat checks, who is primary, and Player Pressure."""

import pytest

from knell import EngineSetup, Options, Pace
from rules.playing import engine_game

CALM = Pace(rise=0)


def calm(**every):
    return engine_game(*(EngineSetup(name, pace=CALM, every=period) for name, period in every.items()))


def beats(game, count):
    checked = []
    for _ in range(count):
        game.do("beat")
        checked.append(game.queued)
        while game.question:
            game.succeed()
    return checked


@pytest.mark.parametrize(
    ("every", "checked"),
    [
        ({"A": 2, "B": 2}, ["A", "AB", "A", "AB"]),
        ({"A": 2, "B": 2, "C": 2}, ["AC", "AB", "AC", "AB"]),
        ({"A": 0, "B": 3, "C": 0}, ["A", "A", "AB", "A", "A", "AB"]),
        ({"A": 2, "B": 1}, ["AB", "AB"]),
    ],
)
def test_each_beat_checks_the_primary_then_those_whose_turn_it_is(every, checked):
    assert beats(calm(**every), len(checked)) == checked


def test_secondaries_still_alternate_after_a_change_of_primary():
    game = calm(A=2, B=2, C=2)
    game.do("make_primary", engine=game["C"].id)
    first, second, third = beats(game, 3)
    assert ({first, second}, third) == ({"CA", "CB"}, first)


def test_a_secondary_added_later_alternates_with_the_other():
    game = calm(A=2, B=2)
    beats(game, 2)
    game.do("start_engine", setup=EngineSetup("C", pace=CALM))
    assert beats(game, 2) == ["AC", "AB"]


def test_a_beats_list_is_fixed_and_a_check_lapses_with_its_engine():
    game = calm(A=1, B=1, C=1)
    game.do("beat")
    game.refuses("Finish the Doom Check", "beat")
    game.do("start_engine", setup=EngineSetup("D", every=1))
    game.do("retire_engine", engine=game["B"].id)
    assert game.queued == "AC"


def test_a_check_is_settled_with_its_event_and_fusion_before_the_next():
    game = calm(A=1, B=1)
    game.rate(A=7)
    game.do("beat")
    game.do("roll_check", faces=(1, 1))
    game.do("let_erupt")
    assert [type(each).__name__ for each in game.threats.queue] == ["Eruption", "Fusion", "Check"]


@pytest.mark.parametrize(("ratings", "heir"), [({"B": 4, "C": 6}, "C"), ({"B": 6, "C": 6}, "B")])
def test_the_highest_rating_takes_over_and_the_oldest_on_a_tie(ratings, heir):
    for leave in (lambda game: game.erupt("A"), lambda game: game.do("retire_engine", engine=game["A"].id)):
        game = engine_game("A", "B", "C")
        game.rate(**ratings)
        leave(game)
        assert game.primary == heir


def test_a_reckless_act_forces_a_check_of_the_primary_or_the_named():
    game = calm(A=2, B=0)
    game.do("act_recklessly")
    assert game.queued == "A"
    game.succeed()
    game.do("act_recklessly", engine=game["B"].id)
    assert game.queued == "B"


def test_skips_do_not_stack_and_only_a_beats_own_check_uses_one():
    game = calm(A=2, B=2)
    game.do("prepare")
    game.refuses("do not stack", "prepare")
    game.do("prepare", engine=game["B"].id)
    game.succeed("A")
    game.do("act_recklessly")
    game.succeed()
    assert beats(game, 4) == ["", "A", "A", "AB"]


def test_pressure_is_an_option():
    game = calm(A=2)
    game.do("change_settings", options=Options())
    for move in ("prepare", "act_recklessly"):
        game.refuses("switched off", move)


def test_editing_a_threat_keeps_its_clues_and_rating():
    game = engine_game("A")
    game.succeed("A")
    game.do("edit_engine", engine=game["A"].id, setup=EngineSetup("Z", pace=Pace(start=5), table="disaster"))
    assert (game["Z"].doom_rating, game["Z"].clues[0].words, game["Z"].table.name) == (4, "Bell Falters", "Disaster")
