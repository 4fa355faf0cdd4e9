import random
from itertools import product

import pytest

from knell.groundwork.errors import Malformed, Refused
from knell.odds.chance import CERTAIN, IMPOSSIBLE, Chance, percent
from knell.odds.clock import doom_odds
from knell.odds.designer import design_clock, design_pace, last_stretch
from knell.odds.engine import clue_odds
from knell.state.pace import FASTER_BURN, LONGER_MYSTERY, STANDARD, Pace

ONE_SHOT = {"moments": 12, "omens": 3, "advances_left": 8, "window": (7, 8)}


def settings(advice):
    return [(each.moments, each.softer) for each in advice.suggestions]


def naive_best(moments, omens, window, wanted, softer, resolved_after):
    """One whole forecast for each candidate, scored as docs/odds.md describes."""
    scored = []
    for size, option in product(range(1, 75), (False, True)):
        odds = doom_odds(size, omens, option, resolved_after)
        inside, before = float(odds.between(*window)), float(odds.at_most(window[0] - 1))
        miss = abs(inside - float(wanted))
        cost = miss + before / (20 if miss > 0.1 else 3) + 0.03 * (option != softer)
        if inside >= 0.01:
            scored.append((miss > 0.1, cost + min(abs(size - moments), 20) / 1000, size, option))
    return min(scored)[2:]


@pytest.mark.parametrize("seed", range(16))
def test_matches_a_naive_search(seed):
    rng = random.Random(seed)
    moments, omens, softer, first = rng.randint(1, 30), rng.randint(0, 6), seed % 2 == 1, rng.randint(1, 12)
    window, wanted = (first, first + rng.randint(0, 3)), Chance(rng.randint(2, 9), 10)
    left = window[1] + rng.randint(0, 2)
    resolved_after = [rng.randint(0, 12) for _ in range(rng.randint(0, omens))]
    advice = design_clock(
        moments=moments,
        omens=omens,
        advances_left=left,
        window=window,
        wanted=wanted,
        softer=softer,
        resolved_after=resolved_after,
    )
    assert settings(advice)[0] == naive_best(moments, omens, window, wanted, softer, resolved_after)
    assert advice.current[:2] == (moments, softer)
    for each in (advice.current, *advice.suggestions):
        odds = doom_odds(each.moments, omens, each.softer, resolved_after)
        assert each.before == odds.at_most(first - 1)
        assert each.inside == odds.between(*window)
        assert each.after == odds.more_than(window[1])
        assert each.within_plan == odds.at_most(left)
        assert each.close == (abs(float(each.inside) - float(wanted)) <= 0.1)


def test_of_two_even_chances_the_one_that_errs_late_comes_first():
    advice = design_clock(**ONE_SHOT)
    assert advice.reached
    assert settings(advice) == [(16, False), (14, True), (13, False)]
    assert [percent(each.before) for each in advice.suggestions] == ["4%", "0%", "39%"]


def test_a_near_tie_keeps_the_softer_setting():
    assert settings(design_clock(**ONE_SHOT, softer=True))[0] == (14, True)


def test_a_tie_keeps_the_moments():
    for moments, nearest in [(2, 5), (6, 6), (190, 8)]:
        advice = design_clock(moments=moments, omens=0, advances_left=8, window=(5, 8), wanted=CERTAIN)
        assert settings(advice) == [(nearest, False)]


def test_a_chance_out_of_reach_gives_the_nearest():
    advice = design_clock(**ONE_SHOT, wanted=CERTAIN)
    assert not advice.reached
    assert percent(advice.suggestions[0].inside) == "82%"


def test_no_clock_lasts_three_hundred_advances():
    advice = design_clock(moments=200, omens=20, advances_left=300, window=(299, 300))
    assert (advice.suggestions, advice.reached, advice.current.before) == ((), False, CERTAIN)


def test_the_largest_clock_can_be_suggested():
    assert settings(design_clock(moments=9, omens=0, advances_left=300, window=(200, 300))) == [(200, False)]


@pytest.mark.parametrize(
    "fault",
    [
        {"moments": 0},
        {"moments": 201},
        {"omens": 21},
        {"advances_left": -1},
        {"window": (0, 2)},
        {"window": (3, 2)},
        {"wanted": IMPOSSIBLE},
    ],
)
def test_impossible_requests_are_refused(fault):
    with pytest.raises(Malformed):
        design_clock(**ONE_SHOT | fault)


@pytest.mark.parametrize(
    ("minutes", "left", "next_in", "interval", "window"),
    [
        (60, 240, 30, 30, (7, 8)),
        (60, 239, 30, 30, (6, 7)),
        (60, 600, 60, 60, (10, 10)),
        (60, 50, 12, 30, (1, 2)),
        (30, 50, 12, 30, (2, 2)),
        (50, 50, 0, 30, (1, 2)),
    ],
)
def test_the_last_stretch_in_advances(minutes, left, next_in, interval, window):
    assert last_stretch(minutes, minutes_left=left, next_in=next_in, interval=interval) == window


@pytest.mark.parametrize(("minutes", "left"), [(60, 20), (10, 50)])
def test_a_stretch_without_an_advance_is_refused(minutes, left):
    with pytest.raises(Refused, match="does not advance"):
        last_stretch(minutes, minutes_left=left, next_in=30, interval=30)


def test_a_clock_without_a_timer_has_no_last_hour():
    with pytest.raises(Malformed, match="sessions"):
        last_stretch(60, minutes_left=240, next_in=0, interval=0)


def test_a_published_pace_is_preferred_when_close():
    assert [design_pace(clues) for clues in (2, 3, 12)] == [FASTER_BURN, STANDARD, LONGER_MYSTERY]


@pytest.mark.parametrize("clues", sorted(set(range(1, 21)) - {2, 3, 12}))
def test_other_paces_are_simple_and_near(clues):
    pace = design_pace(clues)
    odds = clue_odds(pace, pace.start)
    assert pace == Pace(start=pace.start, rise=pace.rise)
    assert abs(odds.mean - clues) < 1 / 3
    assert odds.between(clues - 1, clues + 1) > Chance(3, 5)


def test_the_tighter_of_two_near_paces_wins():
    nearer, chosen = clue_odds(Pace(start=-2), -2), clue_odds(design_pace(5), design_pace(5).start)
    assert abs(nearer.mean - 5) < abs(chosen.mean - 5)
    assert chosen.between(4, 6) > nearer.between(4, 6)


@pytest.mark.parametrize("clues", [0, 21])
def test_clues_past_the_limits_are_refused(clues):
    with pytest.raises(Malformed, match="1 to 20"):
        design_pace(clues)
