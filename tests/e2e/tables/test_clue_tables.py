"""The tables screen."""

from playwright.sync_api import expect

from driving import with_table_dice
from knell import EngineSetup
from knell.tables.table import D66

LINES = {roll: f"{roll} Noun{roll} Verb{roll}" for roll in D66}


def test_a_faulty_import_is_mended_in_the_preview_and_a_campaign_keeps_its_own_copy(table):
    table.open("#/tables/import")
    pasted = LINES | {12: "12 Rope Frays\n12 Bell Sinks", 35: "", 66: "66 =SUM(A1) Counts"}
    table.fill("Paste a table", "\n".join(pasted.values()))
    table.press("Preview")
    expect(table.page.get_by_role("alert")).to_have_text("There is no entry for 35. Doubled: 12. Keep one of each.")
    table.press("Save the table", "Bell Sinks")
    assert not any("table:" in key for key in table.stored())
    table.fill("35, noun or phrase", "Tide")
    table.fill("35, verb", "Turns")
    table.fill("Name", "Harbour")
    table.press("Save the table", "Roll")
    rolled = table.page.get_by_test_id("free-roll").inner_text()
    expect(table.page.locator(".rolled")).to_contain_text(rolled)
    address = table.page.url

    for kind in ("CSV", "Markdown"):
        name, content = table.download(f"Export as {kind}")
        assert b",=SUM" not in content
        table.press("Import a table")
        table.upload(name, content)
        for label, text in (("Name", "Harbour"), ("66, noun or phrase", "=SUM(A1)"), ("12, verb", "Sinks")):
            expect(table.field(label)).to_have_value(text)
        table.press("Discard", "Cancel", "Harbour")

    table.press("Import a table")
    table.upload("huge.csv", b"11,a,b\n" * 200_000)
    table.says("This is over 1 MB")
    table.upload("old.csv", "11,Café,Opens".encode("cp1252"))
    table.says("This file is not UTF-8 text.")

    table.begin(with_table_dice(EngineSetup("Wolves"))).press("Manage this threat", "Edit or correct")
    table.field("Clue table").select_option(label="Harbour")
    table.press("Save")
    game = table.page.url
    table.page.goto(address)
    table.press("Edit")
    table.fill("12, verb", "Rises")
    table.press("Save the table", "Delete", "Undo")
    table.says("Bell Rises")
    table.press("Delete")
    table.page.goto(game)
    table.press("Scene ends")
    table.roll(6, 6, 1, 2)
    table.shows(clue="Bell Sinks")
