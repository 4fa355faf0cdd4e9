"""A chart's bars hold every outcome once."""

from fractions import Fraction
from itertools import product

import pytest

from knell import ClockSetup, Move, OmenSetup, Plan, Preset, apply, begin
from knell.odds.outlook import outlook
from knell.odds.response import response_chance
from knell_web.clock.forecast import landing


def exact(chance):
    return Fraction(chance.ways, chance.total)


@pytest.mark.parametrize("plan", [Plan(1, 20), Plan(1, 240), Plan(2, 150), Plan(3, 600), Plan(7), Plan(40)], ids=str)
def test_the_bars_add_up_and_only_those_within_the_plan_are_marked_so(plan):
    for omens, moments, ended in product((0, 3, 10), (None, 2, 60), (False, True)):
        setup = ClockSetup(plan=plan, moments=moments, omens=(OmenSetup(),) * omens)
        campaign = begin(Preset(clock=setup), "seed", 0)
        clock = (apply(campaign, Move("end_session"), 0).campaign if ended else campaign).story.clock
        if not clock.live:
            continue
        ahead = outlook(clock, 0)
        bars = landing(ahead, None)
        assert len(bars) <= 7
        assert len({label for label, _, _ in bars}) == len(bars)
        assert sum(exact(chance) for _, chance, _ in bars) == 1
        planned = sum(exact(chance) for _, chance, within in bars if within)
        assert exact(ahead.within_plan) == planned


def test_the_odds_of_a_response():
    assert exact(response_chance(8, advantage=False)) == Fraction(15, 36)
    assert exact(response_chance(8, advantage=True)) == Fraction(147, 216)
    assert exact(response_chance(13, advantage=True)) == 0
