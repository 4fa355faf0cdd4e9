"""What the legs of the tour share."""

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


def dialog(table, name, *presses):
    table.press(*presses)
    yield name
    table.press("Close")


def show_side(table):
    """On a phone, the desk's side is a sheet."""
    if (opener := table.page.locator("#show-side")).is_visible():
        opener.click()


def put_away(table):
    if table.button("Back to the page").is_visible():
        table.press("Back to the page")
