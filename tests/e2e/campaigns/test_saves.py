"""Storage that fails, is full, is blocked, or holds something unreadable. No campaign is lost."""

import json

import pytest
from playwright.sync_api import expect

from driving import with_table_dice
from knell import About, ClockSetup, EngineSetup, Move, Preset, apply
from knell.formats.files import read_file
from tampering import NOW, entries, fill_storage, free_storage, keys_of, newer, notes, played, put, saved, saves

# Refuses every write of a campaign after the next `room`, as if the tab had died there.
FAIL_AFTER = """(room) => {
    const setItem = (window.realSetItem ??= Storage.prototype.setItem);
    window.refused = [];
    Storage.prototype.setItem = function (key, text) {
        if (!key.startsWith("knell:c:") || room-- > 0) return setItem.call(this, key, text);
        refused.push(key);
        throw new DOMException("Full", "QuotaExceededError");
    };
}"""
BLOCK = """
    window.blocked = true;
    const storage = localStorage, denied = () => new DOMException("Denied", "SecurityError");
    Object.defineProperty(window, "localStorage", {get() { if (blocked) throw denied(); return storage }});
    LockManager.prototype.request = LockManager.prototype.query = async () => { throw denied() };
"""


def game(title, campaign, *texts):
    return played(Preset(About(title), ClockSetup()), campaign, *texts)


def about_to_pack_a_page(campaign):
    before = game("Long", campaign)
    while not (
        after := apply(before, Move("note", text=f"old {before.story.last_id}"), NOW).campaign
    ).story.journal.pages:
        before = after
    return before


def test_a_write_that_fails_at_any_step_loses_nothing(table):
    table.open()
    for room, step in enumerate((":page:", ":prev", "")):
        before = about_to_pack_a_page(f"long{room}")
        table.page.evaluate(FAIL_AFTER, 1000)
        put(table, keys_of(before))
        table.open(f"#/c/{before.id}").says("old")
        table.page.evaluate(FAIL_AFTER, room)
        table.note("the latest")
        table.has("notice-unsaved")
        refused = table.page.evaluate("() => refused[0]")
        assert refused.removeprefix(f"knell:c:{before.id}")[:6] == step
        assert saved(table).story == before.story, "the last good save is whole"
        (exported,) = read_file(table.download("Export now")[1]).campaigns
        assert notes(exported) == [*notes(before), "the latest"]

        table.page.evaluate(FAIL_AFTER, 1000)
        table.note("and another")
        table.has("notice-unsaved", 0)
        assert notes(saved(table)) == [*notes(before), "the latest", "and another"]
        table.press("Knell: all campaigns")

    # Undoing past the packing drops the page, which the previous record still needs.
    table.open(f"#/c/{before.id}").press("Undo")
    packed = saved(table).story
    table.page.evaluate(FAIL_AFTER, 1)
    table.press("Undo")
    table.has("notice-unsaved")
    assert saved(table).story == packed
    table.page.evaluate(FAIL_AFTER, 1000)
    table.press("Try again")
    table.has("notice-unsaved", 0)
    assert saved(table).story == before.story


def test_play_goes_on_when_storage_is_full(table):
    table.begin("one-shot").note("stored")
    table.press("Start")
    fill_storage(table)
    table.play(30)
    table.note("in memory")
    table.says("This device’s storage is full.")
    assert notes(saved(table)) == ["stored"]
    assert table.page.evaluate("() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    table.press("Knell: all campaigns")
    table.has("notice-unsaved")
    table.press("Manage", "Make a copy")
    table.says("storage is full")
    table.has("campaign", 1)
    table.press("Resume")
    table.says("in memory")
    (exported,) = read_file(table.download("Export now")[1]).campaigns
    assert (notes(exported), len(entries(exported, "toll"))) == (["stored", "in memory"], 1)

    free_storage(table)
    table.press("Try again")
    table.has("notice-unsaved", 0)
    assert saved(table).story == exported.story

    table.page.evaluate("() => localStorage.clear()")
    table.note("after the browser’s data was cleared")
    assert len(notes(saved(table))) == 3


def test_play_goes_on_when_storage_is_blocked(table):
    table.page.add_init_script(BLOCK)
    table.begin("one-shot").press("Start")
    table.says("This browser is blocking storage.")
    table.play(30)
    table.note("in memory")
    table.press("Knell: all campaigns", "Resume")
    (exported,) = read_file(table.download("Export now")[1]).campaigns
    assert (notes(exported), len(entries(exported, "toll"))) == (["in memory"], 1)

    for blocked_again in ("first", "second"):
        table.page.evaluate("() => { blocked = false }")
        table.press("Try again")
        table.has("notice-unsaved", 0)
        assert len([key for key in saves(table) if key.count(":") == 2]) == 1
        table.page.evaluate("() => { blocked = true }")
        table.note(blocked_again)
    table.page.evaluate("() => { blocked = false }")
    assert notes(saved(table)) == ["in memory", "first"]


def test_a_damaged_or_newer_save_is_kept_and_hides_no_other(table):
    long = apply(about_to_pack_a_page("paged"), Move("note", text="the latest"), NOW).campaign
    keys = keys_of(
        game("Sound", "sound"),
        game("Cut", "cut", "earlier"),
        game("Cut", "cut", "earlier", "later"),
        long,
        game("Future", "future"),
        game("Future", "future", "later"),
    )
    keys["knell:c:cut"] = cut = keys["knell:c:cut"][:300]
    keys[next(key for key in keys if ":page:" in key)] = "rot"
    keys["knell:c:future"] = newer(keys["knell:c:future"])
    keys |= {"knell:c:hopeless": "[" * 100_000, "knell:settings": '{"theme": 7}', "knell:table:x": "null"}
    table.page.goto(table.site + "notices.html")
    put(table, keys | {"knell:paint": "{"})

    table.open()
    table.has("campaign", 5)
    for title in ("Sound", "A damaged save", "A save from a newer Knell"):
        table.says(title)
    table.open("#/c/future").says("This needs a newer Knell")
    rescue = table.download("Download the save")[1]
    assert json.loads(rescue)["keys"] == {key: text for key, text in keys.items() if ":future" in key}
    table.open("#/c/hopeless").says("No earlier state can be read")
    table.open("#/backups").upload("rescue.json", rescue)
    table.says("made by a newer version")
    exported = read_file(table.download("Export all")[1])
    assert [each.id for each in exported.campaigns] == ["sound"]
    table.says("Left out: 4 saves")
    table.open("#/c/cut").says("The previous good state")
    assert json.loads(table.download("Download the damaged save")[1])["keys"]["knell:c:cut"] == cut
    assert saves(table) == keys, "looking changes nothing"

    table.press("Carry on from here")
    table.note("afterwards")
    assert notes(saved(table)) == ["earlier", "afterwards"]
    table.open("#/c/paged").says("What can be recovered")
    table.press("Carry on from here")
    table.says("the latest")
    assert saved(table).story.journal.recent == long.story.journal.recent
    table.open("#/backups")
    rescued = json.loads(table.download("Download a rescue file")[1])["keys"]
    assert cut in rescued.values()
    assert rescued["knell:c:future"] == keys["knell:c:future"]


def test_a_field_that_is_still_being_typed_in_is_saved_by_back_and_by_a_reload(table):
    table.open("#/").begin(with_table_dice(EngineSetup())).press("Scene ends")
    table.roll(6, 6, 1, 1)
    table.press("Scene ends")
    table.roll(1, 1)
    table.press("Let it erupt")
    table.field("Who").press_sequentially("the miller")
    table.page.go_back()
    table.has("campaign")
    table.has("toast", 0)
    table.press("Resume")
    table.field("What").press_sequentially("a flood")
    table.reload()
    assert [entry.text for entry in entries(saved(table), "write_up")] == ["Who: the miller\nWhat: a flood"]


@pytest.mark.faults_expected
def test_an_unexpected_error_leaves_the_save_as_it_was(table):
    """Each fault is a browser call that throws once: before the move, after it, and while it is drawn."""
    table.begin("one-shot").note("kept")
    before = saves(table)
    for call, action in (
        ("history.pushState", "Menu"),
        ("knell.announce", "Hero dies"),
        ("knell.draw", "Hero dies"),
    ):
        table.page.evaluate(
            f"() => {{ const sound = {call}; {call} = () => {{ {call} = sound; throw Error('cracked') }} }}"
        )
        table.press(action)
        table.says("Something went wrong")
        expect(table.page.locator("#app pre")).to_contain_text("cracked")
        table.play(1)
        assert json.loads(table.download("Download my saves")[1])["keys"] == before
        table.press("Carry on")
        table.shows(moments_left=12)
        assert saves(table) == before
    table.press("Hero dies")
    assert len(entries(saved(table), "death")) == 1
