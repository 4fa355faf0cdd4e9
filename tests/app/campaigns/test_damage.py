"""A write that fails part-way, and saves that cannot be read. No campaign is lost."""

import json

import pytest

from app.campaigns.stocking import NOW, device, exported, game, last_file, notes, write_a_note
from knell import Move, apply
from knell_web.storage.campaigns import Campaigns
from knell_web.storage.recovery import MemoryStore


def about_to_pack_a_page(title):
    before = game(title)
    while not (after := apply(before, Move("note", text="old"), NOW).campaign).story.journal.pages:
        before = after
    return before


@pytest.mark.parametrize("moves", [["note"], ["note", "undo", "undo", "redo", "redo"]])
def test_a_tab_that_dies_at_any_step_of_a_write_leaves_a_whole_save(moves):
    campaign = about_to_pack_a_page("Long")
    tablet, moments, stories = device(campaign, at="#/c/long"), [], [campaign.story]
    changed = tablet.store._changed
    tablet.store._changed = lambda key: (moments.append(dict(tablet.store.keys)), changed(key))
    for name in moves:
        tablet.app.change(lambda name=name: tablet.app.play(Move(name, **{"text": "new"} if name == "note" else {})))
        stories.append(tablet.app.campaign.story)
    assert len(moments) > 2 * len(moves)
    for keys in moments:
        campaigns = Campaigns(MemoryStore(keys))
        for record in (keys["c:long"], keys["c:long:prev"]):
            assert campaigns.parse("long", record).campaign.story in stories


def test_a_damaged_or_newer_save_is_kept_and_hides_no_other():
    long = apply(about_to_pack_a_page("Paged"), Move("note", text="the latest"), NOW).campaign
    earlier = [game("Cut", "earlier"), game("Future")]
    tablet = device(game("Sound"), *earlier, game("Cut", "earlier", "later"), long, game("Future", "later"))
    keys = tablet.store.keys
    keys["c:cut"] = cut = keys["c:cut"][:300]
    keys[next(key for key in keys if ":page:" in key)] = "rot"
    keys["c:future"] = json.dumps(json.loads(keys["c:future"]) | {"version": 99, "unheard_of": True})
    keys |= {"c:hopeless": "[" * 100_000, "settings": '{"theme": 7}', "table:x": "null"}
    before = dict(keys)

    tablet.load("#/")
    assert len(tablet.marked("campaign")) == 5
    assert all(title in tablet.text for title in ("Sound", "A damaged save", "A save from a newer Knell"))
    tablet.load("#/c/future")
    tablet.press("Download the save")
    assert json.loads(last_file(tablet))["keys"] == {f"knell:{key}": keys[key] for key in keys if ":future" in key}
    tablet.load("#/c/hopeless")
    assert "No earlier state can be read" in tablet.text
    tablet.load("#/backups")
    backup = exported(tablet)
    assert ([each.id for each in backup.campaigns], backup.newer["c:future"]) == (["sound"], keys["c:future"])
    assert "Left out: 3 damaged saves" in tablet.text
    tablet.load("#/c/cut")
    assert "The previous good state" in tablet.text
    assert tablet.locks.holders == {}, "another window may still mend or delete them"
    assert keys == before, "looking changes nothing"

    tablet.press("Carry on from here")
    write_a_note(tablet, "afterwards")
    assert notes(Campaigns(tablet.store).read("cut").campaign) == ["earlier", "afterwards"]
    tablet.load("#/c/paged")
    assert "What can be recovered" in tablet.text
    tablet.press("Carry on from here")
    assert tablet.app.campaign.story.journal.recent == long.story.journal.recent
    tablet.load("#/backups")
    tablet.press("Download a rescue file")
    assert cut in json.loads(last_file(tablet))["keys"].values()
    assert keys["c:future"] == before["c:future"]
