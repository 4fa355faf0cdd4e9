"""The players' view, on the Guide's screen and in a second window."""

import re

from playwright.sync_api import expect

from driving import Table
from knell import About, ClockSetup, EngineSetup, OmenSetup, Pace, Preset
from tampering import another_tab, await_seats, await_tolls, hide, id_of

# The threat gives a clue at its first check, and erupts at its second.
PLOT = Preset(
    About("The Weir", notes="SECRET notes"),
    ClockSetup(
        "The Flood", omens=(OmenSetup("Rain", "SECRET cure"), OmenSetup("SECRET omen", "SECRET cause", secret=True))
    ),
    (EngineSetup("SECRET threat", "SECRET kind", Pace(rise=10, dice=1, sides=4, start=1, ceiling=20)),),
)
# Everything that the document ever holds, with its title and announcements, from before its first script.
RECORD_DOCUMENT = """
    window.shown = new Set();
    new MutationObserver(() => shown.add(document.documentElement.outerHTML))
        .observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
"""


def watch_from_now(table):
    table.has("players-view")
    table.page.evaluate("() => { shown = new Set([document.documentElement.outerHTML]) }")


def leaks(table, *words):
    shown = "".join(table.page.evaluate("() => [...shown]"))
    assert "The Flood" in shown
    return re.findall("|".join(("SECRET", "erupt", *words)), shown)


def test_on_the_guides_screen(table):
    page = table.page
    page.add_init_script(RECORD_DOCUMENT)
    table.begin(PLOT).note("SECRET note")
    table.press("Start", "Scene ends", "Roll")
    clue = page.get_by_test_id("clue").inner_text()
    page.clock.run_for(2000)
    assert "SECRET" in table.stored()["knell:paint"]
    table.press("Players’ view", "On this screen")
    watch_from_now(table)
    table.shows(countdown="29:58")
    table.says("Rain")

    for key in ("Escape", "j", "t", "z", "Control+z", "m"):
        page.keyboard.press(key)
    for _ in range(3):
        page.evaluate("() => history.back()")
        table.says("Back to the Guide’s screen?")
        table.press("Stay here")
    table.play(30)
    table.says("The clock tolls")
    await_tolls(table, 1)
    assert leaks(table, clue) == []

    table.reload().has("players-view")
    table.sleep(95)
    table.says("a toll is waiting")
    assert leaks(table, clue) == []
    assert page.title() == "Players’ view · The Weir · Knell"
    table.press("Leave the players’ view")
    assert leaks(table, clue) == []
    table.press("I am the Guide")
    table.says("SECRET omen")
    table.has("away-prompt")


def test_in_a_second_window(table):
    context = table.page.context
    context.add_init_script(RECORD_DOCUMENT)
    guide = table.begin(PLOT)
    guide.press("Start", "Scene ends", "Roll")
    clue = guide.page.get_by_test_id("clue").inner_text()
    guide.page.clock.run_for(2000)
    with context.expect_page() as opened:
        guide.press("Players’ view", "In a second window")
    display = Table(opened.value, table.site, own_clock=False).ready()
    display.shows(countdown="29:58")
    assert "SECRET" not in display.page.content()
    display.reload()  # A pop-up runs the recorder only in its first, blank document.
    guide.note("SECRET note")
    guide.press("Hero dies")
    display.shows(moments_left=11)
    assert leaks(display, clue) == []

    guide.press("Players’ view")
    guide.field("Show clues to the players").check()
    display.shows(clue=clue)
    fuse = display.page.locator(".burning")
    guide.field("A vague burn-down").check()
    display.has("countdown", 0)
    guide.play(4)
    assert fuse.evaluate("(line) => line.style.getPropertyValue('--left')") == "1"
    guide.field("No time").check()
    expect(fuse).to_have_count(0)
    guide.field("Exact time").check()
    guide.press("Close", "Scene ends", "Roll", "Let it erupt")
    display.has("clue", 0)

    def pass_with_the_guide_hidden(minutes):
        for _ in range(minutes):
            guide.play(1)
            guide.page.wait_for_function(
                "(key) => localStorage.getItem(key).endsWith(Date.now())", arg=f"knell:c:{id_of(guide)}:watched"
            )

    # The laptop's lid is closed for a while, with no toll due, and then only the second window is in view.
    hide(guide)
    guide.sleep(10)
    pass_with_the_guide_hidden(16)
    display.says("The clock tolls")
    await_tolls(guide, 1)

    hide(display)
    guide.play(35)
    hide(display, False)
    pass_with_the_guide_hidden(1)
    hide(guide, False)
    guide.has("away-prompt")
    await_tolls(guide, 1)
    guide.press("It was a break", "Start")

    # With the Guide's tab closed it keeps time itself, and gives the seat back unasked.
    address = f"#/c/{id_of(guide)}"
    guide.close()
    await_seats(display, 0)
    display.play(30)
    await_tolls(display, 2)
    guide = another_tab(display, address)
    guide.has("notice-following", 0)
    assert leaks(display) == []
    guide.press("Reveal")
    display.says("SECRET omen")
