"""Walks through every screen, dialog and state, pausing at each. The access tests and `make screenshots` follow it."""

from dataclasses import replace

from driving import with_table_dice
from knell import About, ClockSetup, EngineSetup, OmenSetup, Options, Preset

DROWNED_BELL = Preset(
    About(
        "The Drowned Bell",
        link="https://example.org/drowned-bell",
        premise="The tide has not gone out for three days, and something is ringing under the harbour.",
        notes="The harbourmaster sold the sea wall.",
    ),
    ClockSetup(
        "The sea takes back the city",
        omens=(
            OmenSetup("The wells turn to brine", "Find the spring."),
            OmenSetup("The harbourmaster’s bargain", secret=True),
            OmenSetup("The lighthouse goes dark"),
        ),
    ),
    (
        EngineSetup("Something under the ice", "cosmic"),
        EngineSetup("The Salt Guild", "political", table="court-intrigue"),
        EngineSetup("Marrow fever", "environmental", table="disaster"),
    ),
    Options(table_dice=True, twists=True, players_clues=True),
)
FAULTY_TABLE = """d66 Harbour signs
11 Gull Circles
12 Rope Frays
12 Bell Sinks
13-16 A light that moves
against the tide
21 Net Fills"""


def dialog(table, name, *presses):
    table.press(*presses)
    yield name
    table.press("Close")


def before_play(table):
    table.open()
    yield "home-empty"
    yield from dialog(table, "paste-link", "Paste a link")
    table.press("Gallery")
    yield "gallery"
    table.open("#preset=high-dam")
    table.page.get_by_text("For the Guide alone").click()
    yield "preview"
    yield from dialog(table, "share", "Share")
    table.open("#preset=1.400.abc")
    yield "link-cut-off"
    table.open("#/new")
    yield "setup"
    table.page.get_by_text("Pacing designer and house rules").click()
    table.press("Add a threat")
    table.field("Custom").check()
    table.page.get_by_text("Pace designer, schedule and links").click()
    yield "setup-designers"
    table.fill("Length of a session", "ages")
    yield "setup-fault"
    table.press("Clue tables", "Split roll")
    yield "tables"
    table.press("Import a table")
    yield "table-import"
    table.fill("Paste a table", FAULTY_TABLE)
    table.press("Preview")
    yield "table-preview"
    for page in ("playing", "rules", "credits"):
        table.open(f"#/help/{page}")
        yield f"help-{page}"
    table.open("#/c/nothing")
    yield "campaign-missing"


def with_a_clock(table):
    table.begin(replace(DROWNED_BELL, engines=()))
    yield "clock-fresh"
    table.press("Start")
    table.play(30)
    yield "toll-due"
    table.roll(6, 2, 5)
    yield "toll"
    table.play(12)
    table.press("Resolve", "Rest")
    yield "rest"
    table.press("Long rest")
    table.note("Maren rows out to the bell buoy alone.")
    yield "clock-resting"
    yield from dialog(table, "time", "Time")
    yield from dialog(table, "stopped", "Time", "We stopped a while ago")
    yield from dialog(table, "clock-more", "More")
    yield from dialog(table, "fit", "More", "Fit the time left")
    yield from dialog(table, "moments", "More", "Take or give back moments")
    yield from dialog(table, "plan", "More", "Change the plan")
    yield from dialog(table, "omen-add", "Add an Omen")
    yield from dialog(table, "omen-edit", "The wells turn to brine")
    yield from dialog(table, "premise", "Premise")
    yield from dialog(table, "note-edit", "Edit the note")
    yield from dialog(table, "menu", "Menu")
    yield from dialog(table, "details", "Menu", "Details and options")
    table.sleep(95)
    yield "away"
    yield from dialog(table, "partly", "We played part of it")
    table.press("It was a break", "End session")
    yield "session-ended"
    table.sleep(3 * 24 * 60)
    table.reload()
    yield "recap"
    table.press("Carry on", "More", "The Doom is beaten")
    yield "victory"
    table.press("Undo", *["Hero dies"] * 9)
    table.play(1)
    yield "doom"
    table.press("New beginning")
    yield "new-beginning"
    table.press("Back to the table", "Rewind")
    table.roll(6)
    yield "rewind"
    table.press("Choose another ending", "Epilogue")
    table.fill("What became of them", "She keeps a light burning on the last dry roof.")
    table.press("Add to the journal")
    yield "epilogue"
    yield from dialog(table, "silence", "Close the story")
    yield "closed"


def with_threats(table):
    table.begin(DROWNED_BELL)
    table.press("Start", "Scene ends")
    table.roll(3, 4, 1, 2, 4, 4, 3, 1)
    table.press("Time passes")
    table.roll(3, 4, 5, 5, 2, 2, 2, 5)
    table.play(30)
    table.roll(6, 2, 1)
    table.play(17)
    yield "table-full"
    table.press("Scene ends")
    yield "check"
    table.roll(1, 2)
    yield "check-failed"
    table.press("Let it erupt")
    table.play(1)
    yield "event-beside-clock"
    table.press("Continue")
    yield "fusion-offer"
    for name, faces in (("soft", (3, 4)), ("total", (6, 6))):
        table.roll(*faces)
        yield f"fusion-{name}"
        table.press("Undo")
    table.press("Players’ view")
    yield "players-choose"
    table.press("On this screen")
    yield "players"
    table.press("Leave the players’ view")
    yield "players-leave"
    table.press("I am the Guide", "Journal")
    yield "journal"
    table.press("Threats")
    yield "threats"
    yield from dialog(table, "threat-manage", "Manage")
    yield from dialog(table, "threat-add", "Add a threat")
    table.press("Something under the ice")
    yield "threat-past"


def solo(table):
    table.begin(replace(with_table_dice(DROWNED_BELL.engines[0], twists=True, pressure=True), about=DROWNED_BELL.about))
    yield "solo-fresh"
    for clue in ((1, 2), (5, 5), (3, 6)):
        table.press("Scene ends")
        table.roll(6, 4, *clue)
    table.press("Interpret")
    table.fill("First reading", "The radio eats every call for help.")
    yield "clue"
    table.press("Save the reading")
    yield from dialog(table, "earn", "Earn a point")
    yield "solo"
    table.press("Scene ends")
    table.roll(1, 1)
    table.press("Let it erupt")
    table.roll(4, within="twists")
    table.play(1)
    yield "event"
    table.press("Continue")
    yield "solo-quiet"
    address = table.page.url
    table.press("Knell: all campaigns")
    yield "home"
    yield from dialog(table, "manage", "Manage")
    table.press("Backups and import")
    yield "backups"
    yield from dialog(table, "erase", "Erase")
    table.upload("backup.json", table.download("Export all")[1])
    table.says("What the file holds")
    yield "import"
    table.press("Close")
    table.page.evaluate("(key) => localStorage.setItem(key, '{')", f"knell:c:{address.rpartition('/')[2]}")
    table.page.goto(address)
    table.says("This save is damaged")
    yield "damaged"


LEGS = (before_play, with_a_clock, with_threats, solo)
