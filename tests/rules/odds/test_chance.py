import pytest

from knell.odds.chance import CERTAIN, EVEN, IMPOSSIBLE, Chance, percent

HUGE = 3**4000


@pytest.mark.parametrize(
    ("ways", "total", "shown"),
    [
        (0, 7, "0%"),
        (7, 7, "100%"),
        (99, 10_000, "<1%"),
        (1, 100, "1%"),
        (149, 10_000, "1%"),
        (15, 1000, "2%"),
        (1, 3, "33%"),
        (2, 3, "67%"),
        (99, 100, "99%"),
        (9901, 10_000, ">99%"),
        pytest.param(1, HUGE, "<1%", id="too small for a float"),
        pytest.param(HUGE - 1, HUGE, ">99%", id="too near certain for a float"),
    ],
)
def test_percent(ways, total, shown):
    assert percent(Chance(ways, total)) == shown


def test_chances_compare_by_value():
    assert Chance(3, 6) == EVEN
    assert Chance(1, 3) != EVEN
    assert len({Chance(3, 6), EVEN}) == 1
    assert Chance(10, 100) < EVEN <= Chance(2, 4) < CERTAIN
    assert max(Chance(10, 100), EVEN, IMPOSSIBLE) is EVEN


def test_arithmetic():
    assert EVEN - Chance(1, 3) == Chance(1, 6)
    assert Chance(1, 3).opposite == Chance(2, 3)
    assert float(Chance(HUGE, 4 * HUGE)) == 0.25
    assert Chance(1, HUGE)
    assert not IMPOSSIBLE


@pytest.mark.parametrize(("ways", "total"), [(-1, 2), (3, 2), (0, 0)])
def test_a_chance_stays_between_impossible_and_certain(ways, total):
    with pytest.raises(ValueError, match="lies between"):
        Chance(ways, total)
