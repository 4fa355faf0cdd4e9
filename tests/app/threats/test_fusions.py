import pytest

from app.threats.soloist import SHADOW_WATCHES, Soloist
from knell import ClockSetup, EngineSetup, Pace


def by_eruption():
    table = Soloist(EngineSetup("Wolves"), EngineSetup("Fever", pace=Pace(start=5), every=0))
    table.check(6, 6, *SHADOW_WATCHES)
    table.erupt()
    table.press("Skip for now")
    return table, "The eruption may touch another threat.", "5", "4", "5", 1


def by_peak():
    table = Soloist(EngineSetup("Wolves", pace=Pace(start=6)), EngineSetup("Fever", pace=Pace(start=8), every=0))
    table.check(6, 6, *SHADOW_WATCHES)
    return table, "Both have reached Doom Rating 8.", "8 8", "7 7", "8", 1


def by_overlap(clock=None):
    table = Soloist(EngineSetup("Wolves"), EngineSetup("Fever", pace=Pace(start=4), every=1), clock=clock)
    table.check(6, 6, *SHADOW_WATCHES, 6, 6, *SHADOW_WATCHES)
    return table, "Their clues overlap: “Shadow Watches” and “Shadow Watches”.", "4 6", "3 5", "6", 2


@pytest.mark.parametrize("trigger", [by_eruption, by_peak, by_overlap])
def test_each_fusion_result(trigger):
    table, reason, ratings, weakened, highest, clues = trigger()
    table.reload()
    assert f"{reason} On 2d6: 2–5 nothing, 6–8 they interfere, 9–11 one swallows the other, 12 a" in table.text
    table.roll(2, 3)
    assert (table.marked("fusion"), table.ratings) == ([], ratings)

    table.press("Undo")
    table.roll(3, 4)
    table.reload()
    table.roll(2)
    assert table.ratings == weakened
    table.press("Undo", "They tangle", "Scene ends")
    assert table.detail("Ease").startswith("2 points")

    table.press("Undo", "Undo", "Undo")
    table.roll(5, 5)
    if trigger is not by_eruption:
        table.press("Survivor: Fever")
    assert (table.ratings, len(table.marked("clue"))) == (highest, clues)
    assert "from “Wolves”" in table.text

    table.press(*["Undo"] * (1 if trigger is by_eruption else 2))
    table.roll(6, 6)
    table.fill("What do they become?", "The rabid winter")
    table.reload()
    table.press("Fuse them")
    assert (table.ratings, len(table.marked("clue"))) == (highest, clues)
    assert "The rabid winter" in table.marked("engine")[0]


@pytest.mark.parametrize("clock", [None, ClockSetup()])
def test_a_soft_fusion_asks_how_they_got_in_each_others_way(clock):
    table, *_ = by_overlap(clock)
    table.roll(3, 4, 1)
    table.fill("How did they get in each other’s way?", "The wolves will not eat the sick.")
    table.reload()
    assert table.fields("How did they get in each other’s way?") == ["The wolves will not eat the sick."]


def test_a_clue_is_one_thing_on_a_spent_threats_page_and_on_its_heir():
    table, *_ = by_eruption()
    table.roll(5, 5)
    table.press("Write what happened")
    table.fill("First reading", "A spy")
    table.fill("In truth", "A sentry")
    table.go_back(table.app.state.route.to())
    assert "Shadow WatchesA spyIn truth: A sentry" in table.marked("engine")[0]
    table.tap("Shadow Watches")
    table.fill("First reading", "A nurse")
    table.press("Done")
    assert "Shadow WatchesA nurseIn truth: A sentry" in table.marked("engine")[0]
