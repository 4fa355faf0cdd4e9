"""The house rules that link engines and clock."""

from knell import ClockSetup, EngineSetup
from rules.playing import engine_game

BOUND = EngineSetup("B", omens=(1,), every=0)


def test_links_are_off_by_default():
    game = engine_game("A", clock=ClockSetup())
    game.do("advance_now", faces=(6, 6, 6))
    assert game.question is None
    game.erupt("A")
    assert (game.left, len(game.clock.omens)) == (8, 3)


def test_a_bound_engine_is_checked_when_its_omen_hits():
    for softer, faces, queued in ((False, (6, 4, 6), ""), (False, (1, 5, 1), "B"), (True, (6, 6, 1), "B")):
        game = engine_game("A", BOUND, clock=ClockSetup(softer=softer))
        game.do("advance_now", faces=faces)
        assert game.queued == queued


def test_a_toll_neither_waits_for_a_decision_nor_dismisses_it():
    game = engine_game("A", BOUND, clock=ClockSetup())
    game.fail("A")
    failed = game.question
    game.do("advance_now", faces=(1, 6, 1))
    assert (game.left, game.question, game.queued) == (10, failed, "AB")


def test_an_app_toll_is_rolled_with_a_check_in_hand():
    game = engine_game("A", clock=ClockSetup(omens=()), table_dice=False)
    game.do("start")
    game.do("beat")
    game.play(30)
    assert (game.left, game.queued) == (11, "A")


def test_a_toll_taken_back_takes_back_its_check():
    game = engine_game(BOUND, clock=ClockSetup())
    game.do("start")
    game.play(35)
    game.do("toll", faces=(1, 6, 1))
    game.do("stopped_ago", minutes=10)
    assert (game.left, game.question) == (12, None)


def test_an_eruption_adds_an_omen_and_takes_a_moment_while_the_clock_is_live():
    for victory, expected in ((False, (11, 4)), (True, (12, 3))):
        game = engine_game(EngineSetup("A", adds_omen=True, takes_moment=True), clock=ClockSetup())
        if victory:
            game.do("declare_victory")
        game.erupt("A")
        assert (game.left, len(game.clock.in_play)) == expected


def test_at_the_doom_the_check_in_hand_is_finished_and_the_rest_lapse():
    game = engine_game("A", EngineSetup("B", every=1), clock=ClockSetup(moments=1))
    game.rate(A=7)
    game.do("beat")
    game.do("hero_dies")
    assert game.queued == "A"
    for move, details in (
        ("roll_check", {"faces": (1, 1)}), ("let_erupt", {}), ("leave_event", {}), ("decline_fusion", {}),
    ):  # fmt: skip
        game.refuses("in hand first", "close_story")
        game.do(move, **details)
    game.refuses("Choose an ending", "beat")
    game.do("close_story")


def test_an_eruption_that_brings_the_doom_keeps_its_event_and_fusion():
    game = engine_game(EngineSetup("A", takes_moment=True), EngineSetup("B", every=1), clock=ClockSetup(moments=1))
    game.rate(A=7)
    game.do("beat")
    game.do("roll_check", faces=(1, 1))
    game.do("let_erupt")
    assert game.clock.phase == "doom"
    assert [type(each).__name__ for each in game.threats.queue] == ["Eruption", "Fusion"]
