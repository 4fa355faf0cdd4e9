"""The desk's rolls in words."""

from knell.state.desk import Odds, Roll
from knell.state.journal import Entry
from knell_web.ui.counts import signed

ODDS: dict[Odds, str] = {
    "very_unlikely": "Very unlikely",
    "unlikely": "Unlikely",
    "even": "Even",
    "likely": "Likely",
    "very_likely": "Very likely",
}
ANSWERS = ("No, and…", "No", "No, but…", "Yes, but…", "Yes", "Yes, and…")
_WEIGHED: dict[Odds, str] = {
    "very_unlikely": "(very unlikely)",
    "unlikely": "(unlikely)",
    "likely": "(likely)",
    "very_likely": "(very likely)",
}


def dice_in_words(label: str, roll: Roll) -> str:
    dice = roll.formula if roll.target is None else f"{roll.formula} against {signed(roll.target)}"
    return f"{label}, {dice}" if label else dice


def _total(roll: Roll) -> str:
    total = signed(roll.total)
    if roll.target is None:
        return total
    if margin := roll.total - roll.target:
        return f"{total}, a success by {margin}" if margin > 0 else f"{total}, a failure by {-margin}"
    return f"{total}, a success, exactly"


def roll_in_words(entry: Entry) -> tuple[str, str]:
    """What was asked, with the mark that leads on from it, and what came of it."""
    roll = entry.roll or Roll()
    if entry.how == "dice":
        return f"{dice_in_words(entry.text, roll)}:", _total(roll)
    if entry.how == "ask":
        asked = f"{entry.text or 'Yes or no?'} {_WEIGHED.get(roll.odds, '')}"
        return asked.strip(), ANSWERS[(roll.total - 1) % len(ANSWERS)]
    picked = "From the people" if roll.source == "people" else "From the threads"
    source = {"spark": "A spark", "pick": picked}.get(entry.how, roll.source)
    asked = f"{entry.text} ({source}):" if entry.text and entry.how == "table" else entry.text or source
    return asked if asked.endswith((":", "?", ".", "!", "…")) else f"{asked}:", " ".join(roll.words)
