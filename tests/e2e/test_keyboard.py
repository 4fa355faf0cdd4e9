"""Play by keyboard alone, where the focus goes, what is announced, and the Back button."""

from playwright.sync_api import expect

from driving import with_table_dice
from knell import LONGER_MYSTERY, ClockSetup, EngineSetup, Plan
from knell.formats.links import write_fragment


def reach(table, name):
    """Tab to the control with this name, and press Enter."""
    wanted = table.button(name).first
    expect(wanted).to_be_visible()
    for _ in range(80):
        if wanted.evaluate("(node) => node === document.activeElement"):
            return table.page.keyboard.press("Enter")
        table.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def spoken(table):
    return table.page.get_by_role("status")


def test_a_whole_game_is_played_without_a_pointer(table):
    keys = table.page.keyboard
    table.open(write_fragment(with_table_dice(EngineSetup("Eels"), clock=ClockSetup(plan=Plan(1, 120)))))
    reach(table, "Begin")
    table.shows(moments_left=6)
    keys.press("p")
    table.play(30)
    expect(spoken(table)).to_have_text("The clock tolls. It waits to be rolled.")
    keys.type("63")
    keys.press("Backspace")
    keys.type("12")
    table.shows(moments_left=4)
    expect(spoken(table)).to_contain_text("The clock tolls: 6 → 4 moments.")
    heard = spoken(table).inner_text()
    table.play(2)
    expect(spoken(table)).to_have_text(heard)
    assert (
        table.page.get_by_test_id("countdown").evaluate("(node) => node.closest('[aria-live], [role=status]')") is None
    )

    keys.type("s3412")
    expect(spoken(table)).to_contain_text("Shadow Watches")
    keys.type("cA shape under the pier")
    reach(table, "Done")
    keys.type("nWe saw 2 eyes.")
    keys.press("Enter")
    keys.press("Escape")
    expect(table.page.get_by_test_id("journal-entry").first).to_contain_text("We saw 2 eyes.")
    keys.type("z")
    expect(spoken(table)).to_have_text("Undone: Roll a clue.")
    keys.type("ys11")
    expect(table.button("Let it erupt")).to_be_focused()
    keys.press("Enter")
    expect(spoken(table)).to_contain_text("erupts after 1 clue.")
    reach(table, "Turn over the first")
    reach(table, "Continue")

    keys.type("a666")
    expect(spoken(table)).to_contain_text("The Doom arrives")
    reach(table, "Epilogue")
    reach(table, "Close the story")
    keys.press("Enter")
    table.says("The story is told")
    expect(table.page.locator("dialog")).to_have_count(0)


def test_a_d12_takes_two_digits_and_shortcuts_can_be_switched_off(table):
    keys = table.page.keyboard
    table.begin(with_table_dice(EngineSetup(pace=LONGER_MYSTERY)))
    keys.press("Escape")
    keys.type("s1255")
    expect(table.page.get_by_test_id("found").get_by_role("img")).to_have_accessible_name("12")
    keys.type("s1")
    table.page.clock.fast_forward(1000)
    table.says("Passed with 1.")
    keys.type("12m")
    table.field("Single-key shortcuts").uncheck()
    keys.press("Escape")
    table.reload().page.keyboard.press("Escape")
    keys.type("s")
    table.has("check", 0)
    table.page.keyboard.press("Control+z")
    table.has("check")


def test_a_dialog_takes_the_focus_and_gives_it_back(table):
    table.begin("one-shot")
    reach(table, "Add an Omen")
    expect(table.field("Name")).to_be_focused()
    table.page.keyboard.press("Escape")
    expect(table.button("Add an Omen")).to_be_focused()
    reach(table, "More")
    reach(table, "Take or give back moments")
    table.page.keyboard.type("A bargain")
    table.page.keyboard.press("Enter")
    table.shows(moments_left=11)
    expect(table.button("More")).to_be_focused()


def test_back_closes_a_dialog_then_leaves_the_screen_and_never_begins_twice(table):
    page = table.open().page
    table.press("Tonight’s one-shot", "Begin")
    table.shows(moments_left=12)
    table.press("Journal", "Menu")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name="Journal", exact=True)).to_be_visible()
    table.press("Menu", "Close")
    page.go_back()
    table.shows(moments_left=12)
    page.go_back()
    table.has("campaign")
    page.go_forward()
    table.shows(moments_left=12)
