"""Seeded games through the real moves agree with the exact odds, which checks each against the other."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from knell import FASTER_BURN, LONGER_MYSTERY, STANDARD, EngineSetup, Pace
from knell.odds.clock import doom_odds
from knell.odds.engine import clue_odds
from knell.odds.outlook import beats_left, outlook
from rules.playing import clock_game, engine_game


def assert_agree(counts, odds):
    """The mean within four standard errors, and the whole distribution within Kolmogorov's 99.9% band."""
    games = len(counts)
    assert abs(fmean(counts) - odds.mean) < 4 * stdev(counts) / sqrt(games)
    assert min(counts) >= odds.least
    for most in range(max(counts) + 1):
        exact = odds.at_most(most)
        assert abs(sum(count <= most for count in counts) / games - exact.ways / exact.total) < 1.95 / sqrt(games)


@pytest.mark.parametrize(("omens", "softer"), [(3, False), (3, True), (1, False)])
def test_tolls_until_the_doom(omens, softer):
    counts = []
    for seed in range(400):
        game = clock_game(1, 600, omens, moments=12, softer=softer, seed=str(seed))
        odds = outlook(game.clock, 0).odds
        game.do("start")
        game.sleep(600, watched=True)
        counts.append(len(game.entries("toll")))
    assert_agree(counts, odds)


def test_sessions_until_the_doom_with_an_omen_resolved_on_the_way():
    counts = []
    for seed in range(400):
        game = clock_game(7, omens=2, seed=str(seed))
        while game.left:
            if game.clock.sessions_done == 2:
                game.do("resolve_omen", omen=game.omen(0))
            game.do("end_session")
        counts.append(game.clock.sessions_done)
    assert_agree(counts, doom_odds(11, 2, resolved_after=[2]))


def play_beat(game):
    game.do("beat")
    while getattr(game.question, "stage", "") == "ready":
        game.do("roll_all")


@pytest.mark.parametrize(("pace", "games"), [(STANDARD, 400), (FASTER_BURN, 400), (LONGER_MYSTERY, 120)])
def test_clues_until_the_event(pace, games):
    counts = []
    for seed in range(games):
        game = engine_game(EngineSetup("A", pace=pace), table_dice=False, seed=str(seed))
        while not game.question:
            play_beat(game)
        counts.append(len(game["A"].clues))
    assert_agree(counts, clue_odds(pace, pace.start))


def test_beats_until_a_prepared_for_secondary_erupts():
    counts = []
    endless = EngineSetup("A", pace=Pace(rise=0), table="disaster")
    for seed in range(120):
        game = engine_game(endless, EngineSetup("B", pace=FASTER_BURN), table_dice=False, seed=str(seed))
        game.do("prepare", engine=game["B"].id)
        odds = beats_left(game.threats, game["B"])
        while not game.question:
            play_beat(game)
            while getattr(game.question, "stage", "") in ("offer", "ready"):
                game.do("decline_fusion" if game.question.stage == "offer" else "roll_all")
        counts.append(game.threats.beats)
    assert_agree(counts, odds)
