"""Mutated links, saves and files give a valid result or a clear refusal, and what is accepted can be played."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knell import Malformed, Refused
from knell.beginning import preset_of
from knell.formats.files import read_file
from knell.formats.links import read_link
from knell.formats.saves import read_record
from knell.odds.outlook import outlook
from knell.projections.players import players_view
from rules.formats.examples import BACKUP, LINK, PAGES, PRESET, RECORD, V1
from rules.playing import Game, fetching, reloaded
from rules.wandering import GAPS, any_move, next_asked, with_faces

ANYTHING = [None, True, -1, 0, 1.5, "", "x", "\ud83d", [], [[]], {}, {"is": "fusion"}, 10**30]
NUMBERS = [0, 1, 2, 6, 20, 73, 200, 10**9, 10**14]
WORDS = ["live", "doom", "victory", "closed", "erupted", "fused", "ready", "clue", "eruption", "campaign", "[]", "{}"]
DEFAULTS = json.loads((V1 / "defaults.json").read_text(encoding="utf-8")).values()


def spelled_out(node):
    """The defaults that an object leaves out, so that they can be mutated too."""
    kinds = [fields for fields in DEFAULTS if node and node.keys() - {"is"} <= fields.keys()]
    return {name: value for name, value in kinds[0].items() if name not in node} if len(kinds) == 1 else {}


def places(node):
    """Every container and key, sampling long lists so that the journal does not crowd out the state."""
    keys = list(node) if isinstance(node, dict) else range(len(node))[-3:] if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def mutated(text, chance):
    document = json.loads(text)
    node, key = chance.choice(list(places(document)))
    if isinstance(node, dict) and (unsaid := spelled_out(node)) and chance.random() < 0.4:
        key = chance.choice(sorted(unsaid))
        node[key] = unsaid[key]
    old, draw = node[key], chance.random()
    if draw < 0.2:
        del node[key]
    elif draw < 0.35:
        node[key] = chance.choice(ANYTHING)
    elif key == "changes" and old != "[]":
        node[key] = mutated(old, chance)
    elif isinstance(old, list):
        node[key] = chance.choice([old * 2, old[::-1], old[1:]])
    elif isinstance(old, int):
        node[key] = not old if isinstance(old, bool) else chance.choice([old - 1, old + 1, *NUMBERS])
    else:
        node[key] = chance.choice(WORDS)
    return json.dumps(document)


def play_on(game, chance):
    """Moves may be refused, but a tick, the projections and the next save must all work."""
    for _ in range(3):
        game.sleep(seconds=chance.choice(GAPS) // 1000, watched=chance.random() < 0.7)
        asked = next_asked(game)
        for name, details in [(chance.choice(["undo", "redo"]), {})] * 2 + [asked] * bool(asked):
            with suppress(Refused, Malformed):
                game.do(name, **with_faces(game, name, details, chance))
        with suppress(Refused, Malformed):
            name, details = any_move(game, chance)
            game.do(name, **details)
    players_view(game.campaign)
    preset_of(game.story)
    if game.clock and game.left < 30:
        outlook(game.clock, game.timer.played)
    assert reloaded(game.campaign).story == game.story


def resumed(campaign):
    game = Game(read_file(PRESET))
    game.campaign, game.now = campaign, 1_800_613_800_000
    return game


READERS = {
    "save": (RECORD, lambda text: [resumed(read_record(text, fetching(PAGES)).campaign)]),
    "backup": (BACKUP.decode(), lambda text: [resumed(each) for each in read_file(text.encode()).campaigns]),
    "preset": (PRESET.decode(), lambda text: [Game(read_file(text.encode()))]),
}


@pytest.mark.parametrize("kind", READERS)
def test_a_mutated_document_is_refused_or_can_be_played(kind):
    text, read = READERS[kind]
    accepted, rounds = 0, 300
    for seed in range(rounds):
        chance = Random(seed)
        # Half are played with app dice, so that ticks roll.
        source = text.replace('"table_dice":true', '"table_dice":false') if seed % 2 else text
        try:
            games = read(mutated(source, chance))
        except Malformed:
            continue
        accepted += 1
        for game in games:
            play_on(game, chance)
    assert rounds // 5 < accepted < rounds * 4 // 5


def test_a_toll_that_cannot_be_written_waits_instead_of_breaking_the_tick():
    text = BACKUP.replace(b'"table_dice":true', b'"table_dice":false').replace(b'"rolls":2', b'"rolls":1000000000')
    game = resumed(read_file(text).campaigns[0])
    game.play(40)
    assert (game.bells, game.due, game.left) == (1, 1, 15)


def spliced(text):
    return st.builds(
        lambda at, cut, put: text[:at] + put + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 9),
        st.text('{}[]",:\\.%-_09aZ é', max_size=3),
    )


@given(spliced(LINK))
def test_a_spliced_link_is_refused_or_gives_the_same_preset(link):
    with suppress(Malformed):
        assert read_link(link) == read_file(PRESET)


@given(spliced(RECORD), spliced(BACKUP.decode()), st.binary(max_size=20))
def test_spliced_text_raises_nothing_but_malformed(record, backup, noise):
    with suppress(Malformed):
        read_record(record, fetching(PAGES))
    for data in (backup.encode(), b"{" + noise):
        with suppress(Malformed):
            read_file(data)
