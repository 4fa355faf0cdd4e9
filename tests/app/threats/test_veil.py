from random import Random

from app.threats.soloist import Soloist
from knell import ClockSetup, EngineSetup, Move, why_not
from tablet import Tablet
from veiling import Veiled, any_veiled_move, learnt, twin_of


def showing(game):
    return Soloist(EngineSetup()).take_up(game.campaign)


def test_a_newcomer_is_offered_it_first_and_can_play_it_to_its_end():
    table = Tablet()
    assert table.text.index("A veiled arc") < table.text.index("A solo arc")
    table.press("A veiled arc", "Begin")
    seen = set()
    while "the arc is over" not in table.text:
        assert "%" not in table.text
        assert not table.marked("doom-rating")
        ways = ("Let it erupt", "Turn over the first", "Turn over the next", "Continue", "Roll", "Scene ends")
        seen.add(way := next(way for way in ways if table.buttons(way)))
        table.press(way)
    assert len(seen) == len(ways)
    assert table.marked("quiet")
    table.press("Begin a veiled arc", "Draw the veil")
    assert "No sign of it yet" in table.marked("veil")[0]


def test_clues_are_sorted_asked_about_and_turned_over():
    game = Veiled(0, 0)
    game.clue(0, (1, 2)), game.clue(1, (3, 6)), game.clue(0, (5, 5))
    table = showing(game)
    for clue in ("Shadow Watches", "Signal Devours"):
        table.tap(clue)
        table.press("Group A", "Done")
    table.press("Earn a point", "Gathered intelligence", "Ask")
    assert "“Signal Devours” and “Gate Beckons” came from different threats." in table.text
    assert "Not the threat of Signal Devours" in table.marked("veil")[0]

    game.campaign = table.app.campaign
    game.unveil(0)
    table.take_up(game.campaign)
    assert "Something monstrous" in table.marked("eruption")[0]
    assert "Unveiled" not in table.text
    assert "Gate Beckons" not in table.marked("veil")[0]
    table.press("Turn them all")
    scene = table.marked("eruption")[0]
    assert (scene.count("Its own"), scene.count("Something else’s")) == (2, 1)
    assert table.marked("guesses") == ["Group A held 1 of its 2 clues, and 1 that was not."]
    table.fill("Give it a name", "The Tithe")
    table.press("Continue", "Roll")
    assert table.text.count("Unveiled: The Tithe") == 2
    assert table.marked("clue") == ["Signal Devours"]


def test_lifting_the_veil_warns_first():
    table = showing(Veiled(-2, 0))
    table.tap("Veiled arc")
    table.press("Lift the veil")
    assert "cannot be undone" in table.text
    table.press("Keep the secret")
    table.tap("Veiled arc")
    table.press("Lift the veil", "Lift the veil")
    assert table.ratings == "−2 0"
    assert table.buttons("Undo")[0]["a"]["aria_disabled"]


def test_it_runs_beside_a_clock_and_an_open_threat():
    table = Soloist(EngineSetup("Wolves"), clock=ClockSetup(), pressure=True)
    table.press("Add a threat", "Begin a veiled arc", "Draw the veil", "Reckless act", "Something veiled")
    table.roll(6, 6, 1, 2)
    assert (table.marked("clue"), table.ratings) == (["Shadow Watches"], "2")


def everything_shown(table):
    """The screens, their searches and dialogs, the chronicle, the shared link and the home card."""
    route, shown = table.app.state.route, []

    def visit(address, *presses, **typed):
        table.go_back(address)
        table.press(*presses)
        if typed:
            table.type(**typed)
        shown.extend((table.drawn, table.copied))

    visit(route.to("threats"))
    visit(route.to("journal"), search="something")
    visit(route.to("chronicle"), telling="rolls", reader="guide")
    table.press("Copy")
    visit(route.to("players"))
    table.load(route.to())
    visit(route.to(), "Search the story", words="something")
    visit(route.to(), "Earn a point")
    visit(route.to(), "Share", "Copy the link")
    visit("#/")
    visit(route.to())
    return shown


def test_two_campaigns_that_differ_only_in_what_is_veiled_show_the_same():
    chance, tables, compared = Random(0), (Soloist(EngineSetup()), Soloist(EngineSetup())), set()
    game = Veiled(table_dice=False)
    for _ in range(150):
        name, details = any_veiled_move(game, chance)
        if why_not(game.campaign, Move(name, **details)):
            continue
        twin = game.veil and twin_of(game.campaign, chance)
        told, played = learnt(game.do(name, **details)), game.campaign
        if not (twin and game.veil) or name in compared or "erupted" in dict(told):
            continue
        game.campaign = twin
        if learnt(game.do(name, **details)) == told and game.campaign != played:
            one, other = (table.take_up(each) for table, each in zip(tables, (played, game.campaign), strict=True))
            assert everything_shown(one) == everything_shown(other), name
            assert "Hidden" not in repr(one.app.state.game)
            compared.add(name)
        game.campaign = played
    assert compared >= {"end_scene", "roll_check", "shift", "compare_clues", "turn_clue", "roll_fusion"}
