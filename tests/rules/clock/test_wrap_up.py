"""What a session came to."""

import pytest

from knell.clock.wrap_up import last_wrap_up
from rules.playing import clock_game, running


def test_each_session_has_its_own_figures():
    game = running(3, 150, omens=2, table_dice=True)
    assert last_wrap_up(game.story) is None
    game.play(70)
    game.do("toll", faces=(6, 1))
    game.do("hero_dies")
    game.do("change_moments", by=1)
    game.do("change_plan", moments=30)
    for move, place in (("resolve_omen", 0), ("resolve_omen", 1), ("reopen_omen", 0)):
        game.do(move, omen=game.omen(place))
    game.do("end_session")
    game.do("hero_dies")
    assert last_wrap_up(game.story) == (1, game.now, 70, 2, ("Omen 2",), 3, 3)
    game.do("start")
    game.play(115)
    game.do("end_session")
    assert last_wrap_up(game.story) == (2, game.now, 115, 1, (), 6, 9)


@pytest.mark.parametrize("table_dice", [False, True])
def test_a_closing_toll_counts_in_the_session_that_it_closes(table_dice):
    game = clock_game(7, omens=int(table_dice), table_dice=table_dice)
    for face, lost in ((6, 1 + table_dice), (1, 1)):
        game.do("end_session")
        if game.due:
            game.do("toll", faces=(face,))
        wrap_up = last_wrap_up(game.story)
        assert (wrap_up.lost, wrap_up.xp_earned) == (lost, 12)


def test_a_mend_after_the_end_mends_the_wrap_up():
    game = running(2, 150)
    game.play(125)
    game.do("end_session")
    game.do("stopped_ago", minutes=20)
    assert last_wrap_up(game.story)[2:] == (105, 1, (), 3, 3)
