import pytest

from knell import ClockSetup, EngineSetup
from knell.engines.checks import target_of
from knell.engines.readings import (
    clue_as_read,
    event_spot,
    line_on,
    line_spot,
    reading_spot,
    threat_as_told,
    truth_spot,
)
from knell.engines.roster import lost_to_a_new_threat, tables_used
from knell.projections.story import flow
from knell.state.writing import Passage
from knell.tables.builtin import BUILT_IN
from rules.playing import FUSION_FACES, engine_game


def jot(game, spot, text):
    game.do("jot", on=spot.on, part=spot.part, text=text)


def erupted_and_swallowed():
    game = engine_game("A", "B")
    game.succeed("A")
    game.erupt("A")
    game.do("read_clue", engine=game["A"].id, clue=game["A"].clues[0].id, reading="Wolves", final_reading="Dogs")
    game.do("leave_event")
    game.do("roll_fusion", faces=FUSION_FACES["hard"])
    return game, game["A"].clues[0].id


@pytest.mark.parametrize("through", "AB")
def test_a_clue_is_one_thing_whichever_threat_it_is_read_on(through):
    game, clue = erupted_and_swallowed()
    (entry,) = game.do("read_clue", engine=game[through].id, clue=clue, reading="Foxes", nature="literal")
    assert [(game[name].clues[0].reading, game[name].clues[0].final_reading) for name in "AB"] == [
        ("Foxes", "Dogs")
    ] * 2
    assert (entry.how, entry.text, entry.parts) == ("", "Foxes", (game["A"].clues[0].words, "literal"))


def test_typed_words_show_on_every_threat_that_holds_the_clue():
    game, clue = erupted_and_swallowed()
    jot(game, reading_spot(game["B"].clues[0]), "Foxes")
    game.erupt("B")
    jot(game, truth_spot(game["B"].clues[0]), "Men")
    told = [threat_as_told(game.campaign, game[name].id).clues[0] for name in "AB"]
    assert {(each.reading, each.final_reading) for each in told} == {("Foxes", "Men")}
    game.do("read_clue", clue=clue, reading="Crows")
    assert clue_as_read(game.campaign, clue).reading == "Crows"


def test_words_on_an_undone_eruption_or_clue_become_passages():
    game = engine_game("A")
    game.succeed("A")
    game.erupt("A")
    clue = game["A"].clues[0]
    for spot, text in ((reading_spot(clue), "Wolves"), (truth_spot(clue), "Dogs"), (event_spot(game["A"]), "Fire")):
        jot(game, spot, text)
    game.do("undo")
    assert sorted(each.text for each in flow(game.campaign) if isinstance(each, Passage)) == ["Dogs", "Fire"]
    assert clue_as_read(game.campaign, clue.id).reading == "Wolves"
    game.do("redo")
    assert threat_as_told(game.campaign, game["A"].id).event.account == "Fire"


def test_clues_turn_over_one_by_one_and_each_has_one_spark():
    game = engine_game("A")
    for _ in range(3):
        game.succeed("A")
    game.erupt("A")
    assert (game["A"].event.roll, game["A"].event.against) == ((1, 1), 8)
    game.do("turn_clue")
    game.reload()
    assert game.question.turned == 1
    game.do("turn_clue", the_rest=True)
    game.refuses("Every clue", "turn_clue")
    which = {"engine": game["A"].id, "clue": game["A"].clues[1].id}
    game.do("spark_clue", **which, faces=(1, 2))
    assert [clue.spark for clue in game["A"].clues] == ["", BUILT_IN["default"].entry(1), ""]
    game.refuses("had its spark", "spark_clue", **which)


def test_a_deed_and_a_soft_fusion_keep_the_players_line():
    game = engine_game("A", "B")
    assert line_on(game.campaign, game.do("earn", how="clue")[0]) == ""
    entry = game.do("earn", how="clue", deed="Barred the door")[0]
    assert line_on(game.campaign, entry) == "Barred the door"
    game.do("declare_overlap", first=game["A"].id, second=game["B"].id)
    game.do("roll_fusion", faces=FUSION_FACES["soft"])
    entry = game.do("interfere", effect="weaker")[0]
    jot(game, line_spot(entry), "Both want the mill")
    assert line_on(game.campaign, entry) == "Both want the mill"


@pytest.mark.parametrize(("result", "move"), [("total", "fuse"), ("hard", "subsume")])
def test_a_skip_outlasts_a_fusion(result, move):
    game = engine_game("A", "B")
    game.do("prepare", engine=game["B"].id)
    game.do("declare_overlap", first=game["A"].id, second=game["B"].id)
    game.do("roll_fusion", faces=FUSION_FACES[result])
    game.do(move)
    assert [entry.kind for entry in game.do("beat")] == ["beat", "skipped"]


def test_a_failed_roll_keeps_the_target_that_it_missed():
    game = engine_game("A")
    game.fail("A")
    game.rate(A=2)
    assert target_of(game.question, game["A"]) == 3


def test_the_rules_say_what_a_new_threat_would_cost_during_an_eruption():
    game = engine_game(EngineSetup("A", table="disaster"))
    game.earn(3)
    assert lost_to_a_new_threat(game.threats) == (0, False)
    game.erupt("A")
    assert lost_to_a_new_threat(game.threats) == (3, True)
    assert tables_used(game.threats) == (BUILT_IN["disaster"],)
    game.do("start_engine", setup=EngineSetup("B"))
    assert game.points == 2
    game.refuses("earlier arc", "buy_advantage", engine=game["A"].id)


def test_entries_hold_data_and_the_players_words_alone():
    game = engine_game(EngineSetup("A", takes_moment=True), clock=ClockSetup())
    game.erupt("A")
    game.do("write_event", engine=game["A"].id, who="The reeve", how="By night")
    (moment,), (write_up,) = game.entries("moments"), game.entries("write_up")
    assert (moment.how, moment.names, moment.text) == ("eruption", ("A",), "")
    assert (write_up.text, write_up.parts) == ("", ("The reeve", "", "", "", "By night"))
