"""Storage that is full or blocked, and a browser call that throws. No campaign is lost."""

import json

import pytest
from playwright.sync_api import expect

from knell.formats.files import read_file
from tampering import entries, fill_storage, free_storage, id_of, notes, saved, saves

BLOCK = """
    window.blocked = true;
    const storage = localStorage, denied = () => new DOMException("Denied", "SecurityError");
    Object.defineProperty(window, "localStorage", {get() { if (blocked) throw denied(); return storage }});
    LockManager.prototype.request = LockManager.prototype.query = async () => { throw denied() };
"""


def test_play_goes_on_when_storage_is_full(table):
    table.begin("one-shot").note("stored")
    table.press("Start")
    table.page.evaluate("(key) => localStorage.removeItem(key)", f"knell:c:{id_of(table)}:prev")  # or it gives way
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
