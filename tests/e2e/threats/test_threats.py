"""Arcs of the Doom Engine, with a reload at each kind of pending decision."""

import re

import pytest
from playwright.sync_api import expect

from driving import with_table_dice
from knell import ClockSetup, EngineSetup, Pace, Preset

SHADOW_WATCHES, SIGNAL_DEVOURS, GATE_BECKONS = (1, 2), (3, 6), (5, 5)


def test_a_solo_arc_with_app_dice_takes_two_taps_a_beat(table):
    table.open().press("A solo arc", "Begin")
    table.shows(doom_rating=2, cp=2)
    table.press("Scene ends", "Roll")
    table.shows(doom_rating=4)
    clue = table.page.get_by_test_id("clue").inner_text()
    table.press("Undo", "Roll")
    table.shows(clue=clue)
    table.press("Interpret")
    table.fill("First reading", "Someone is counting us.")
    table.field("Symbolic").check()
    table.press("Save the reading")
    while not table.button("Let it erupt").count():
        table.press("Scene ends", "Roll")
    table.press("Let it erupt")
    expect(table.field("First reading").first).to_have_value("Someone is counting us.")
    table.fill("Who", "The miller")
    table.fill("What", "He opens the sluice.")
    table.reload()
    expect(table.field("What")).to_have_value("He opens the sluice.")
    table.press("Respond", "Continue", "Past threats")
    table.page.locator(".option a").click()
    expect(table.field("Who")).to_have_value("The miller")
    table.press("Its journal")
    expect(table.page.get_by_test_id("journal-entry").last).to_contain_text("A threat stirs")
    table.press("Table", "Add the next threat")
    table.field("Faster Burn").check()
    table.press("Add the threat")
    table.shows(doom_rating=4, cp=2)
    table.says("Arc 2")


def earn(table, *ways):
    for way in ways:
        table.press("Earn a point", way)


def test_each_spend(table):
    table.begin(
        with_table_dice(EngineSetup("Wolves", pace=Pace(start=6)), EngineSetup("Fever", every=0, table="disaster"))
    )
    earn(table, "Acted on a clue", "Gathered intelligence", "Prepared defences")
    table.press("Scene ends")
    expect(table.button("Shift")).to_have_accessible_description("1 point · check Fever instead, risk 28% → 0%")
    table.reload().press("Shift")
    table.roll(1, 1)
    table.reload().roll(1, 1)
    table.shows(doom_rating=[6, 4], cp=4)

    table.press("Scene ends", "Ease")
    expect(table.button("Shift")).to_have_accessible_description("Shift comes before any other spend.")
    table.roll(2, 3, *SHADOW_WATCHES)
    table.shows(doom_rating=[8, 4], cp=3)

    table.press("Scene ends", "Foresee")
    table.roll(*SIGNAL_DEVOURS)
    table.reload().roll(*GATE_BECKONS)
    table.has("clue", 4)
    table.shows(cp=1)

    earn(table, *["Acted on a clue"] * 4)
    table.press("Scene ends")
    table.roll(1, 2)
    table.reload().press("Delay")
    table.shows(doom_rating=[8, 4], cp=3)
    earn(table, *["Acted on a clue"] * 2)
    table.press("Scene ends")
    table.roll(1, 2)
    table.press("Redirect")
    expect(table.page.get_by_test_id("event")).to_contain_text("redirected")
    table.press("Undo", "Soften")
    expect(table.page.get_by_test_id("event")).to_contain_text("softened")

    table.fill("Modifier", "+1")
    table.press("Advantage")
    table.reload().roll(1, 4, 5)
    expect(table.page.get_by_test_id("response")).to_contain_text("10 against 8, success by 2")
    table.shows(cp=0)


def test_obvious_other_outlandish_stops_at_the_first_six(table):
    table.begin(with_table_dice(EngineSetup("Wolves"), twists=True))
    for clue in (SHADOW_WATCHES, SIGNAL_DEVOURS, GATE_BECKONS, SHADOW_WATCHES):
        table.press("Scene ends")
        table.roll(6, 6, *clue)
    table.says("echo")
    table.press("Scene ends")
    table.roll(1, 1)
    table.press("Let it erupt")
    table.roll(2, within="twists")
    table.reload().roll(5, 6, within="twists")
    table.has("twists", 0)
    expect(table.page.locator(".twist")).to_contain_text(["Obvious", "Other", "Outlandish", "Not tested"])


def by_eruption(table):
    table.begin(with_table_dice(EngineSetup("Wolves"), EngineSetup("Fever", pace=Pace(start=5), every=0)))
    table.press("Scene ends")
    table.roll(6, 6, *SHADOW_WATCHES)
    table.press("Scene ends")
    table.roll(1, 1)
    table.press("Let it erupt", "Continue")
    return "The eruption may touch it", [5], [4], 5, 1


def by_peak(table):
    table.begin(
        with_table_dice(EngineSetup("Wolves", pace=Pace(start=6)), EngineSetup("Fever", pace=Pace(start=8), every=0))
    )
    table.press("Scene ends")
    table.roll(6, 6, *SHADOW_WATCHES)
    return "Both are at Doom Rating 8", [8, 8], [7, 7], 8, 1


def by_overlap(table):
    table.begin(with_table_dice(EngineSetup("Wolves"), EngineSetup("Fever", pace=Pace(start=4), every=1)))
    table.press("Scene ends")
    table.roll(6, 6, *SHADOW_WATCHES, 6, 6, *SHADOW_WATCHES)
    return "Their clues overlap", [4, 6], [3, 5], 6, 2


@pytest.mark.parametrize("trigger", [by_eruption, by_peak, by_overlap])
def test_each_fusion_result(table, trigger):
    reason, ratings, weakened, highest, clues = trigger(table)
    # One trigger is enough to reload at each decision, since a start is the slowest step.
    pause = table.reload if trigger is by_overlap else lambda: None
    table.reload().says(reason)

    table.roll(2, 3)
    table.has("fusion", 0)
    table.shows(doom_rating=ratings)
    table.press("Undo", "Decline")
    table.shows(doom_rating=ratings)

    table.press("Undo")
    table.roll(3, 4)
    pause()
    table.roll(2)
    table.shows(doom_rating=weakened)
    table.press("Undo", "They tangle", "Scene ends")
    expect(table.button("Ease")).to_have_accessible_description(re.compile("^2 points"))

    table.press("Undo", "Undo", "Undo")
    table.roll(5, 5)
    pause()
    if trigger is not by_eruption:
        table.press("Fever survives")
    table.shows(doom_rating=[highest])
    table.has("clue", clues)
    table.says("from Wolves")

    table.press(*["Undo"] * (1 if trigger is by_eruption else 2))
    table.roll(6, 6)
    pause()
    table.fill("What do they become?", "The rabid winter")
    table.press("Fuse them")
    table.shows(doom_rating=[highest])
    table.has("clue", clues)
    expect(table.page.get_by_test_id("engine")).to_contain_text(
        re.compile("The rabid winter.*fused from (Wolves . Fever|Fever . Wolves)")
    )


def test_roll_all_player_pressure_and_managing_three_threats(table):
    safe = Pace(start=-9, rise=1)
    tables = {"Wolves": "dark-fantasy", "Fever": "disaster", "The duke": "court-intrigue"}
    table.begin(Preset(engines=tuple(EngineSetup(name, pace=safe, table=key, every=1) for name, key in tables.items())))
    table.press("Scene ends", "Roll all")
    # Two tables may share a word, and then the app rightly stops to offer a fusion.
    while table.button("Decline").count():
        table.press("Decline")
        if table.page.get_by_test_id("check").count():
            table.press("Roll all" if table.button("Roll all").count() else "Roll")
    table.shows(doom_rating=[-8, -8, -8])

    table.press("Menu", "Details and options")
    table.field("Player Pressure").check()
    table.press("Save", "Defensive preparation", "Fever")
    table.says("skips its next check")
    table.press("Reckless act", "The duke")
    expect(table.page.get_by_test_id("check")).to_contain_text("a reckless act")
    table.press("Undo", "Manage this threat", "Fever")
    table.says("Their clues overlap")
    table.press("Decline", "Manage this threat", "Edit or correct")
    table.fill("Correct its Doom Rating", "−3")
    table.press("Save")
    table.shows(doom_rating=[-3, -8, -8])
    table.press("Manage this threat", "Retire it")
    table.says("Fever is now the primary threat.")


def test_a_bound_omen_calls_a_check_and_half_entered_dice_survive_a_toll(table):
    linked = EngineSetup("Wolves", pace=Pace(start=6), omens=(0,), adds_omen=True, takes_moment=True)
    table.begin(with_table_dice(linked, clock=ClockSetup())).press("Start", "Scene ends")
    table.roll(4, within="check")
    table.play(30)
    table.roll(5, 1, 1, within="due-prompt")
    table.shows(moments_left=10)
    table.roll(3, *SHADOW_WATCHES)
    table.says("7 against 6")
    expect(table.page.get_by_test_id("check")).to_contain_text("called by an Omen")
    table.roll(1, 1)
    table.press("Let it erupt")
    table.shows(moments_left=9)
    table.has("omen", 4)
