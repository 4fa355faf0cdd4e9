import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from knell.groundwork.errors import Malformed
from knell.odds.chance import CERTAIN, IMPOSSIBLE, Chance, percent
from knell.odds.clock import RESOLVING, doom_odds, schedule
from knell.state.plan import Plan


def exact(chance):
    return Fraction(chance.ways, chance.total)


def brute_force(moments, omens, softer, resolved_after):
    """The chance of the Doom at each advance, by playing every face of every d6 as the rules are written."""
    lasts = [*resolved_after, *[moments] * (omens - len(resolved_after))]
    clocks, doom = {moments: Fraction(1)}, Counter()
    for advance in range(1, moments + 1):
        rolls = list(product(range(1, 7), repeat=sum(advance <= last for last in lasts)))
        hits = Counter(sum(face >= 5 for face in roll) for roll in rolls)
        following = Counter()
        for (left, chance), (hit, ways) in product(clocks.items(), hits.items()):
            following[max(0, left - 1 - (min(hit, 1) if softer else hit))] += chance * ways / len(rolls)
        doom[advance] = following.pop(0, 0)
        clocks = following
    return doom


@pytest.mark.parametrize(
    ("moments", "advances", "omens", "softer", "mean", "within"),
    [
        (12, 8, 3, False, 6.333, 0.9801),
        (12, 8, 3, True, 7.282, 0.9449),
        (12, 8, 1, False, 9.187, 0.2586),
        (11, 7, 2, False, 6.880, 0.7388),
    ],
)
def test_reference_figures(moments, advances, omens, softer, mean, within):
    odds = doom_odds(moments, omens, softer)
    assert round(odds.mean, 3) == mean
    assert round(float(odds.at_most(advances)), 4) == within


def test_a_four_hour_one_shot_with_three_omens_usually_ends_early():
    plan = Plan(1, 240)
    assert percent(doom_odds(plan.moments, 3).at_most(plan.advances - 1)) == "88%"


@pytest.mark.parametrize("seed", range(60))
def test_matches_brute_force(seed):
    rng = random.Random(seed)
    moments, omens, softer = rng.randint(1, 16), rng.randint(0, 4), seed % 2 == 1
    resolved_after = [rng.randint(0, 9) for _ in range(rng.randint(0, omens))]
    doom = brute_force(moments, omens, softer, resolved_after)
    odds = doom_odds(moments, omens, softer, resolved_after)

    def by(advances):
        return sum(doom[n] for n in range(advances + 1))

    for n in range(-1, moments + 3):
        assert exact(odds.exactly(n)) == doom[n]
        assert exact(odds.at_most(n)) == by(n)
        assert exact(odds.between(3, n)) == sum(doom[each] for each in range(3, n + 1))
    assert odds.mean == float(sum(n * chance for n, chance in doom.items()))
    assert (odds.least, odds.most) == (min(+doom), max(+doom))
    for ninths in range(1, 9):
        assert odds.quantile(Chance(ninths, 9)) == min(n for n in doom if by(n) >= Fraction(ninths, 9))


@pytest.mark.parametrize("softer", [False, True])
def test_the_largest_clock_keeps_its_rarest_outcomes(softer):
    odds = doom_odds(200, 20, softer)
    assert (odds.least, odds.most) == (100 if softer else 10, 200)
    assert exact(odds.exactly(200)) == Fraction(2, 3) ** (20 * 199)


def test_an_empty_clock_has_already_met_its_doom():
    odds = doom_odds(0, 3)
    assert (odds.exactly(0), odds.mean, odds.median, odds.most) == (CERTAIN, 0, 0, 0)


@pytest.mark.parametrize("end", [IMPOSSIBLE, CERTAIN])
def test_the_ends_are_not_quantiles(end):
    with pytest.raises(ValueError, match="least and its most"):
        doom_odds(12, 3).quantile(end)


@pytest.mark.parametrize(
    ("moments", "omens", "resolved_after"),
    [(201, 3, ()), (-1, 3, ()), (12, 21, ()), (12, -1, ()), (12, 1, (2, 3)), (12, 1, (-1,))],
)
def test_impossible_clocks_are_refused(moments, omens, resolved_after):
    with pytest.raises(Malformed):
        doom_odds(moments, omens, resolved_after=resolved_after)


def test_schedules_of_a_one_shot():
    assert {resolving: schedule(resolving, 3, 8) for resolving in RESOLVING} == {
        "never": (),
        "slowly": (4, 8, 12),
        "steadily": (2, 4, 6),
        "quickly": (1, 2, 3),
    }


def test_schedules_do_what_their_labels_say():
    for omens, advances in product(range(1, 21), range(2, 50)):
        assert sum(after < advances for after in schedule("slowly", omens, advances)) == omens // 2
        assert max(schedule("steadily", omens, advances)) < advances
        assert 1 <= max(schedule("quickly", omens, advances)) <= advances / 2
