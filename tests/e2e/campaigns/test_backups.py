"""Looking after campaigns: export and import, renaming, copying and deleting, and keeping them on the device."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from driving import MINUTE, Table
from knell import About, ClockSetup, Plan, Preset
from knell.formats.files import Backup, read_file, write_backup, write_preset, write_raw_storage
from knell.formats.links import write_fragment
from knell.tables.builtin import BUILT_IN
from knell_web.storage.tables import own_tables
from tampering import fill_storage, in_storage, keys_of, notes, played, put, saved, saves

TIDES = replace(BUILT_IN["disaster"], name="Tides")
AN_IPAD = """
    Object.defineProperties(navigator, {platform: {value: "MacIntel"}, maxTouchPoints: {value: 5}});
    window.sent = [];
    navigator.canShare = ({files}) => files[0].type === "text/plain";
    navigator.share = async (data) => { sent.push(data) };
    let kept = false;
    navigator.storage.persisted = async () => kept;
    navigator.storage.persist = async () => (kept = true);
"""


def game(title, *texts):
    return played(Preset(About(title), ClockSetup()), title.lower(), *texts)


def backup(*campaigns, tables=()):
    return write_backup(Backup(campaigns, tables)).encode()


def on_device(table):
    """The title and notes of each campaign that is not deleted."""
    campaigns = in_storage(table)
    found = [campaigns.read(each.id).campaign for each in campaigns.listing() if not each.deleted]
    return sorted((each.story.about.name, notes(each)) for each in found)


def line(table, title):
    return table.front.get_by_role("listitem").filter(has=table.page.get_by_text(title, exact=True))


def offer(table, content):
    table.open("#/backups").upload("backup.json", content)
    table.says("What the file holds")


def test_an_import_is_previewed_and_overwrites_nothing_unasked(table, tmp_path):
    table.open()
    put(table, keys_of(*(game(title, "here") for title in ("Both", "Replaced", "Skipped", "Same"))))
    before = saves(table)
    theirs = [game(title, "there") for title in ("Both", "Replaced", "Skipped", "New")]
    file = backup(*theirs, game("Same", "here"), tables=(TIDES,))
    offer(table, file)
    expect(line(table, "New")).to_contain_text("New on this device")
    expect(line(table, "Same")).to_contain_text("Already here")
    table.press("Cancel")
    assert saves(table) == before

    offer(table, file)
    line(table, "Replaced").get_by_label("Replace").check()
    line(table, "Skipped").get_by_label("Skip").check()
    table.press("Import")
    table.says("Imported 3 campaigns and 1 clue table.")
    table.open("#/backups")
    expect(table.button("Restore")).to_be_visible()
    assert on_device(table) == [
        ("Both", ["here"]),
        ("Both (imported)", ["there"]),
        ("New", ["there"]),
        ("Replaced", ["there"]),
        ("Same", ["here"]),
        ("Skipped", ["here"]),
    ]
    assert list(own_tables(in_storage(table).store).values()) == [TIDES]
    table.press("Restore")
    assert ("Replaced", ["here"]) in on_device(table)

    name, everything = table.download("Export all")
    exported = read_file(everything)
    assert name == "knell-2027-03-05.json"
    assert sorted((each.story.about.name, notes(each)) for each in exported.campaigns) == on_device(table)
    assert exported.tables == (TIDES,)
    offer(table, everything)
    table.says("Everything in it is already here.")
    table.press("Cancel")

    same = game("Same", "here")
    offer(table, backup(replace(same, timer=same.timer.moved(25 * MINUTE))))
    table.says("This device has another state of it")
    table.press("Cancel")

    rescued = keys_of(game("Rescued", "one"), game("Rescued", "one", "two")) | {"knell:c:hopeless": "{"}
    offer(table, write_raw_storage(rescued).encode())
    table.says("Left out: 1 save")
    table.press("Import")
    assert ("Rescued", ["one", "two"]) in on_device(table)

    before = saves(table)
    table.open("#/backups").upload("weir.txt", write_preset(Preset(About("The Weir"), ClockSetup())).encode())
    expect(table.page.get_by_role("heading", level=1)).to_have_text("The Weir")
    table.open("#/backups")
    for content, reason in (
        (file[:-200], "cut off or damaged"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (json.dumps(json.loads(file) | {"version": 2}).encode(), "newer version"),
    ):
        table.upload("backup.json", content)
        table.says(reason)
    (film := tmp_path / "film.mp4").write_bytes(bytes(30_000_000))
    table.page.locator("input[type=file]").set_input_files(film)
    table.says("larger than 20 MB")
    fill_storage(table)
    offer(table, backup(game("Unlucky")))
    table.press("Import")
    table.says("The import stopped at “Unlucky”")
    table.has("notice-unsaved", 0)
    assert saves(table) == before


def test_renaming_copying_deleting_and_erasing(table):
    table.open("#/backups")
    put(table, keys_of(game("Weir", "a note")) | {"another-site": "theirs"})
    table.press("Campaigns", "Manage")
    table.fill("Title", "The Weir")
    table.press("Rename")
    expect(table.page.locator("dialog")).to_have_count(0)
    table.press("Manage")
    name, content = table.download("Save a backup")
    assert (name, notes(read_file(content).campaigns[0])) == ("the-weir-2027-03-05.json", ["a note"])
    table.press("Make a copy")
    assert on_device(table) == [("The Weir", ["a note"]), ("The Weir (copy)", ["a note"])]
    assert len({saved(table, each).seed for each in in_storage(table).ids()}) == 2

    def delete(title):
        line(table, title).get_by_role("button", name="Manage").click()
        table.press("Delete")
        expect(line(table, title)).to_have_count(0)

    before = saves(table)
    delete("The Weir")
    table.press("Undo")
    table.has("campaign", 2)
    assert saves(table) == before

    delete("The Weir")
    table.sleep(29 * 24 * 60)
    table.open("#/c/weir").says("This campaign is deleted")
    table.press("All campaigns")
    assert "knell:c:weir" in saves(table)
    table.sleep(2 * 24 * 60)
    table.press("Backups and import", "Campaigns")
    assert [key for key in saves(table) if ":weir" in key] == []

    table.press("Backups and import")
    used = sum(len(key + text) for key, text in table.stored().items() if key.startswith("knell:"))
    table.shows(space=f"{-(-used // 1024)} KB used, of about 5 MB.")
    table.press("Erase", "Erase for good")
    expect(table.button("Export")).to_have_count(0)
    assert (saves(table), table.stored()["another-site"]) == ({}, "theirs")


def test_a_lasting_game_in_an_ios_tab_is_warned_about_and_backed_up(page, site):
    page.add_init_script(AN_IPAD)
    table = Table(page, site).begin("one-shot")
    table.has("notice-ios", 0)
    table.open("#/backups").says("This browser may clear it")

    table.open(write_fragment(Preset(About("Seven nights"), ClockSetup(plan=Plan(sessions=7))))).press("Begin")
    table.says("Safari may erase this game after a week")
    table.press("Add to Home Screen")
    table.says("Tap Safari’s Share button")
    assert len(read_file(table.download("Save a backup")[1]).campaigns) == 2
    table.press("Close", "End session")
    table.has("notice-ios", 0)
    table.has("notice-backup")

    # Downloads can do nothing in the Home Screen app, and its share sheet takes no .json file.
    page.evaluate("() => { navigator.standalone = true }")
    table.press("Save a backup")
    name, text = page.evaluate("async () => [sent[0].files[0].name, await sent[0].files[0].text()]")
    assert name == "seven-nights-2027-03-05.json.txt"
    assert read_file(text.encode()).campaigns[0].story == saved(table).story
    table.open("#/backups").says("This browser has agreed to keep")
