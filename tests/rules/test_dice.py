"""App dice are fair and repeatable; table dice follow the same rules."""

from collections import Counter

import pytest

from knell import ClockSetup, Malformed, Move, why_not
from knell.beginning import copy_of
from knell.groundwork.dice import FacesWanted, app_faces, handful
from knell.moves import dice_wanted
from rules.playing import clock_game, engine_game


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The limits are the 99.9th percentiles of chi-squared.
@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (12, 31.3), (20, 43.8)])
def test_every_face_is_as_likely(sides, limit):
    counts = Counter(app_faces("seed", handful("stream", 24_000, sides)))
    assert sorted(counts) == list(range(1, sides + 1))
    assert chi_squared(counts, sides) < limit


def test_the_dice_of_one_roll_are_independent():
    counts = Counter(app_faces("seed", handful(f"check:3:{roll}", 2)) for roll in range(12_000))
    assert len(counts) == 36
    assert chi_squared(counts, 36) < 66.6


def faces_of(game, *moves):
    return [entry.faces for name, details in moves for entry in game.do(name, **details) if entry.faces]


@pytest.mark.parametrize("seed", ["one", "two", "three"])
@pytest.mark.parametrize("which", range(3))
def test_a_roll_made_again_shows_the_same_faces_whatever_came_between(seed, which):
    game = engine_game("A", "B", "C", "D", clock=ClockSetup(), table_dice=False, seed=seed)
    rolls = [
        [("advance_now", {})],
        [("check_now", {"engine": game["A"].id}), ("roll_check", {})],
        [("declare_overlap", {"first": game["B"].id, "second": game["C"].id}), ("roll_fusion", {})],
    ]
    first = faces_of(game, *rolls[which])
    for _ in rolls[which]:
        game.do("undo")
    game.do("note", text="Meanwhile")
    faces_of(game, ("check_now", {"engine": game["D"].id}), ("roll_check", {}))
    if which:
        faces_of(game, *rolls[0])
    assert faces_of(game, *rolls[which]) == first != []


def test_each_omen_has_its_own_stream():
    whole, fewer = (clock_game(omens=3, moments=200) for _ in range(2))
    fewer.do("resolve_omen", omen=fewer.omen(0))
    rolls = faces_of(whole, *[("advance_now", {})] * 10)
    assert faces_of(fewer, *[("advance_now", {})] * 10) == [faces[1:] for faces in rolls]
    assert len(set(rolls)) > 5


def test_a_copy_has_dice_of_its_own():
    game, copy = (clock_game(omens=20, moments=200) for _ in range(2))
    copy.campaign = copy_of(game.campaign, "copy", "other", "Copy")
    assert game.do("advance_now")[0].faces != copy.do("advance_now")[0].faces


def test_table_dice_follow_the_same_rules():
    app, table = clock_game(omens=3), clock_game(omens=3, table_dice=True)
    while app.left:
        table.do("advance_now", faces=app.do("advance_now")[0].faces)
        assert table.clock == app.clock


def test_with_table_dice_a_roll_is_allowed_and_asks_for_its_faces():
    game = engine_game("A")
    game.do("beat")
    assert why_not(game.campaign, Move("roll_check")) == ""
    assert [die.sides for die in dice_wanted(game.campaign, Move("roll_check"))] == [6, 6]
    assert dice_wanted(game.campaign, Move("ease")) == dice_wanted(game.campaign, Move("undo")) == ()
    with pytest.raises(FacesWanted):
        game.do("roll_check")
    with pytest.raises(Malformed, match="rolls no dice"):
        game.do("ease", faces=(1,))
