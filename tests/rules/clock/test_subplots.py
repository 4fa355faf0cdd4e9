"""Omens as subplots: their words, their steps, and what is shared of them."""

from dataclasses import replace

import pytest

from knell import About, ClockSetup, EngineSetup, OmenSetup, Options, Preset
from knell.beginning import preset_as_begun, preset_of, without_secrets
from rules.playing import Game, engine_game

WELLS = OmenSetup("Wells", "Cap them.", False, "They taste of salt.", ("One fails.", "Half fail.", "All fail."))
MOLE = OmenSetup("Mole", "It is the mayor.", True, "Someone talks.", ("A map goes missing.",))
PRESET = Preset(About("Brine", notes="The sea."), ClockSetup(omens=(WELLS, MOLE)), options=Options(table_dice=True))


def offers(game):
    return [omen.to_come[0] for omen in game.clock.omens if omen.offered]


def test_a_hit_offers_the_next_step_and_blocks_nothing():
    game = Game(PRESET)
    game.do("advance_now", faces=(4, 1))
    assert offers(game) == []
    game.do("advance_now", faces=(5, 1))
    game.do("advance_now", faces=(1, 6))
    game.reload()
    assert (offers(game), game.left) == (["One fails.", "A map goes missing."], 7)


def test_a_ticked_step_is_told_and_a_skipped_one_never_is():
    game = Game(PRESET)
    game.do("advance_now", faces=(5, 1))
    assert game.do("skip_step", omen=game.omen(0)) == ()
    assert offers(game) == []
    game.do("advance_now", faces=(5, 1))
    (entry,) = game.do("tick_step", omen=game.omen(0))
    assert (entry.how, entry.names, entry.text, entry.omens) == ("worsened", ("Wells",), "Half fail.", (game.omen(0),))
    assert (game.clock.omens[0].told, game.clock.omens[0].to_come, offers(game)) == (
        ("Half fail.",),
        ("All fail.",),
        [],
    )


def test_an_omen_with_no_step_left_offers_none():
    game = Game(PRESET)
    game.do("tick_step", omen=game.omen(1))
    game.do("advance_now", faces=(1, 6))
    assert offers(game) == []
    game.refuses("no step to come", "tick_step", omen=game.omen(1))


def test_steps_change_no_dice():
    bare = ClockSetup(omens=(OmenSetup(), OmenSetup()), moments=60)
    games = [Game(Preset(clock=clock)) for clock in (bare, replace(bare, omens=(WELLS, MOLE)))]
    games[1].do("tick_step", omen=games[1].omen(0))
    rolls = [[game.do("advance_now")[0].faces for _ in range(10)] for game in games]
    assert (rolls[0], games[0].left) == (rolls[1], games[1].left)


def test_a_toll_that_is_taken_back_takes_back_its_offer():
    game = Game(PRESET)
    game.do("start")
    for faces in ((6, 1), (6, 6)):
        game.play(30)
        game.do("toll", faces=faces)
    game.do("stopped_ago", minutes=10)
    assert offers(game) == ["One fails."]


def test_editing_replaces_only_the_steps_to_come_and_the_released_move_keeps_them():
    game = Game(PRESET)
    game.do("tick_step", omen=game.omen(0))
    game.do("edit_omen", omen=game.omen(0), name="Springs", steps=("", " Dust. "))
    game.do("edit_omen", omen=game.omen(0), name="Wells")
    omen = game.clock.omens[0]
    assert (omen.told, omen.to_come, omen.for_players) == (("One fails.",), ("Dust.",), WELLS.for_players)
    game.refuses("20 steps at most", "edit_omen", omen=omen.id, name="", steps=("More.",) * 20)


def test_how_it_was_resolved_is_one_entry_however_often_it_is_reworded():
    game = Game(PRESET)
    game.refuses("not resolved", "explain_omen", omen=game.omen(0), resolution="Capped.")
    game.do("advance_now", faces=(6, 1))
    game.do("resolve_omen", omen=game.omen(0))
    for words in ("Caped.", "", "Caped!", "Capped."):
        game.do("explain_omen", omen=game.omen(0), resolution=words)
    assert [entry.text for entry in game.entries("omen") if entry.how == "explained"] == ["Capped."]
    assert (game.clock.omens[0].resolution, offers(game)) == ("Capped.", [])


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize("removed", [False, True])
def test_an_omen_that_leaves_unrevealed_stays_secret(revealed, removed):
    game = Game(PRESET)
    mole = game.omen(1)
    assert game.do("advance_now", faces=(1, 1))[0].omens == (game.omen(0), mole)
    if revealed:
        game.do("reveal_omen", omen=mole)
    if removed:
        game.do("remove_omen", omen=mole)
    game.do("declare_victory")
    game.do("start_clock", setup=ClockSetup())
    assert game.clock.secret_omens == (set() if revealed else {mole})


def test_leaving_secrets_out_leaves_only_the_players_words():
    assert without_secrets(PRESET).clock.omens == (
        OmenSetup("Wells", for_players=WELLS.for_players),
        OmenSetup(secret=True),
    )


def test_a_played_omen_is_shared_with_all_of_its_steps():
    game = Game(PRESET)
    game.do("skip_step", omen=game.omen(0))
    assert preset_of(game.story).clock.omens == (WELLS, MOLE)


@pytest.mark.parametrize("kept", [True, False], ids=["new", "version 1"])
def test_the_set_up_as_begun_has_the_threats_that_have_erupted_and_none_that_came_later(kept):
    game = engine_game(EngineSetup("A", table="disaster"), "B")
    game.sleep(5)
    game.do("start_engine", setup=EngineSetup("C"))
    game.erupt("A")
    game.reload()
    begun = preset_as_begun(game.campaign if kept else replace(game.campaign, begun_as=None))
    assert begun.engines == (EngineSetup("A", table="disaster"), EngineSetup("B"))
    assert [engine.name for engine in preset_of(game.story).engines] == ["B", "C"]


def test_steps_are_taken_back_latest_first_with_their_own_entries_alone():
    game = Game(PRESET)
    wells = game.omen(0)
    game.refuses("No step", "take_back_step", omen=wells)
    for move, omen in (("tick_step", wells), ("skip_step", wells), ("tick_step", game.omen(1))):
        game.do(move, omen=omen)
    for told in (["One fails.", "A map goes missing."], ["A map goes missing."]):
        game.do("take_back_step", omen=wells)
        assert [entry.text for entry in game.entries("omen")] == told
    assert game.clock.omens[0].to_come == WELLS.steps
    game.do("undo")
    assert (game.clock.omens[0].told, len(game.entries("omen"))) == (("One fails.",), 2)
