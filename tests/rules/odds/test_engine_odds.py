import math
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from knell.groundwork.errors import Malformed
from knell.odds.chance import CERTAIN, IMPOSSIBLE, Chance, percent
from knell.odds.engine import beat_odds, can_erupt, clue_odds, failure_chance
from knell.state.pace import FASTER_BURN, LONGER_MYSTERY, STANDARD, Pace


def exact(chance):
    return Fraction(chance.ways, chance.total)


def brute_force(pace, rating, successes, checks):
    """The chance of the event at each check, from every face of the dice and the rules as written."""
    rolls = Counter(map(sum, product(range(1, pace.sides + 1), repeat=pace.dice)))
    live, events = Fraction(1), []
    for _ in range(checks):
        events.append(live * sum(ways for roll, ways in rolls.items() if roll < rating) / rolls.total())
        live -= events[-1]
        successes += 1
        if successes % pace.successes_per_rise == 0:
            rating = max(rating, min(rating + pace.rise, pace.ceiling))
    return events


@pytest.mark.parametrize(
    ("pace", "mean", "intended", "first_four"),
    [
        (STANDARD, 3.0516, 0.6421, ["0", "1/12", "55/216", "1001/2592"]),
        (FASTER_BURN, 1.8333, 0.2161, ["1/12", "55/144", "539/1728", "2695/20736"]),
        (LONGER_MYSTERY, 12.3521, 0, ["0", "0", "0", "0"]),
    ],
)
def test_reference_figures(pace, mean, intended, first_four):
    odds = clue_odds(pace, pace.start)
    assert round(odds.mean, 4) == mean
    assert round(float(odds.between(3, 6)), 4) == intended
    assert [str(exact(odds.exactly(clues))) for clues in range(4)] == first_four


def test_a_third_of_standard_arcs_give_fewer_than_three_clues():
    assert percent(clue_odds(STANDARD, 2).at_most(2)) == "34%"


def test_a_longer_mystery_gives_at_least_eight_clues():
    odds = clue_odds(LONGER_MYSTERY, -2)
    assert (odds.least, odds.most, odds.between(3, 6)) == (8, None, IMPOSSIBLE)


@pytest.mark.parametrize(("rating", "ways"), [(-25, 0), (2, 0), (3, 1), (8, 21), (12, 35), (13, 36), (40, 36)])
def test_a_check_fails_below_the_rating(rating, ways):
    assert failure_chance(STANDARD, rating) == Chance(ways, 36)


@pytest.mark.parametrize("seed", range(80))
def test_matches_brute_force(seed):
    rng = random.Random(seed)
    dice, sides = rng.choice([(1, 4), (1, 12), (1, 20), (2, 6), (2, 10), (3, 8), (4, 4), (4, 6)])
    pace = Pace(0, dice, sides, rng.randint(0, 4), rng.randint(1, 3), rng.randint(0, 16))
    rating, successes = rng.randint(-4, 14), rng.randint(0, 5)
    events = brute_force(pace, rating, successes, 70)
    odds = clue_odds(pace, rating, successes)
    assert can_erupt(pace, rating) == any(events) == (odds is not None)
    if odds is None:
        return
    assert [exact(odds.exactly(clues)) for clues in range(70)] == events
    assert exact(odds.between(2, 40)) == sum(events[2:41])
    assert odds.least == next(clues for clues, chance in enumerate(events) if chance)
    assert odds.most == (max(clues for clues, chance in enumerate(events) if chance) if sum(events) == 1 else None)
    # By the last check the rating is steady, so what remains is geometric.
    live = 1 - sum(events)
    remains = live * (70 + live / events[-1]) if live else 0
    assert odds.mean == float(sum(clues * chance for clues, chance in enumerate(events)) + remains)
    for chance in (Chance(1, 10), Chance(1, 2), Chance(99, 100)):
        clues = odds.quantile(chance)
        assert odds.at_most(clues - 1) < chance <= odds.at_most(clues)


def test_a_quantile_in_the_tail_is_exact_at_a_dead_heat():
    odds = clue_odds(STANDARD, 8)
    for clues in range(12):
        reached = odds.at_most(clues)
        assert odds.quantile(reached) == clues
        assert odds.quantile(Chance(reached.ways * 10**60 + 1, reached.total * 10**60)) == clues + 1


def test_an_engine_that_almost_never_erupts():
    odds = clue_odds(Pace(dice=4, sides=20, rise=0), 5)
    assert odds.mean == 159_999
    assert odds.median == math.floor(math.log(0.5) / math.log1p(-1 / 160_000))


def test_a_rating_above_the_ceiling_stays():
    assert clue_odds(STANDARD, 12).exactly(2) == Chance(35, 36**3)
    assert clue_odds(STANDARD, 13).exactly(0) == CERTAIN


@pytest.mark.parametrize("pace", [Pace(rise=0), Pace(ceiling=2), Pace(dice=4, ceiling=4)])
def test_an_engine_that_can_never_erupt(pace):
    assert not can_erupt(pace, 2)
    assert clue_odds(pace, 2) is None
    assert beat_odds(pace, 2) is None
    assert can_erupt(pace, 5)


@pytest.mark.parametrize(
    ("every", "next_in", "skip", "checked"),
    [
        (1, 1, False, range(1, 30)),
        (1, 1, True, range(2, 30)),
        (2, 1, False, range(1, 30, 2)),
        (3, 2, True, range(5, 30, 3)),
    ],
)
def test_the_event_falls_on_a_beat_with_a_check(every, next_in, skip, checked):
    events = dict(zip(checked, brute_force(FASTER_BURN, 4, 0, len(checked)), strict=True))
    odds = beat_odds(FASTER_BURN, 4, every=every, next_in=next_in, skip=skip)
    assert [exact(odds.exactly(beat)) for beat in range(30)] == [events.get(beat, 0) for beat in range(30)]
    assert (odds.least, odds.median) == (checked[0], checked[2])
    assert odds.mean == pytest.approx(checked[0] + every * 11 / 6)


@pytest.mark.parametrize("turn", [{"every": 0}, {"next_in": 0}])
def test_an_engine_checked_only_on_demand_has_no_beats(turn):
    with pytest.raises(Malformed):
        beat_odds(STANDARD, 2, **turn)
