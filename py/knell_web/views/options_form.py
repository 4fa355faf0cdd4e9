"""The fields for a campaign's details and options."""

from knell_web.nodes import Node
from knell_web.views.fields import Fields, columns

_TIME_SHOWN = {"exact": "Exact time", "vague": "A vague burn-down", "none": "No time"}


def story_fields(fields: Fields) -> list[Node]:
    return [
        fields.prose("premise", "Premise", "What the players know at the start."),
        fields.prose("notes", "Notes for the Guide", "Folded away in a link, and never in the players’ view."),
        columns(fields.text("author", "Author"), fields.text("link", "Author’s link", inputmode="url")),
    ]


def dice_choice(fields: Fields) -> Node:
    return fields.choice("rolled_by", "Dice", {"app": "App dice", "table": "Table dice"})


def players_fields(fields: Fields, *, timed: bool, threats: bool) -> list[object]:
    return [
        timed and fields.choice("players_time", "The players see", _TIME_SHOWN),
        threats and fields.check("players_clues", "Show clues to the players"),
    ]


def option_fields(fields: Fields, *, threats: bool) -> list[object]:
    return [
        dice_choice(fields),
        fields.check("foresight", "Show the odds", "When the Doom is likely to land, and what each choice buys."),
        threats
        and [
            fields.check("pressure", "Player Pressure", "A reckless act forces a check; a preparation skips one."),
            fields.check("twists", "Obvious, Other, Outlandish", "At the event, dice test your reading of each clue."),
        ],
    ]
