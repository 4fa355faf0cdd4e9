"""The epilogue after the Doom, and the last words after a victory."""

from itertools import takewhile

from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.fields import Fields, live_form
from knell_web.views.kit import hint, link, not_now, panel, row, sheet, submit, theirs


def screen(state: State) -> Node:
    story = state.game.story
    if not (story.clock and story.clock.phase in ("doom", "victory")):
        return not_now(state, "No epilogue is due", "An epilogue follows the Doom or a victory.")
    won = story.clock.phase == "victory"
    fields, _ = Fields.of(state.draft)
    since = takewhile(lambda entry: entry.kind not in ("doom", "victory"), reversed(story.journal))
    told = [theirs(entry.text, "li.told", key=entry.id) for entry in since if entry.kind == "note"][::-1]
    heroes = live_form(
        act("endings.remember_hero"),
        fields.text("hero", "Hero"),
        fields.prose("fate", "What became of them"),
        row(submit("Add to the journal", "")),
        long=True,
    )
    closing = live_form(
        act("endings.close_story"),
        fields.prose("words", "The Guide’s last words", "Optional. They end the chronicle."),
        row(submit("Close the story"), link("Not yet", state.route.to(), "quiet")),
    )
    return sheet(
        "After the victory" if won else "Epilogue",
        panel(
            "1 · Each hero",
            hint("Go round the table. Each player gives two or three sentences on their hero’s life afterwards."),
            bool(told) and h("ul.fates", told),
            heroes,
        ),
        panel("2 · The Guide closes the story", closing),
        lead="The Doom was turned aside. Tell what the world made of it."
        if won
        else "The Doom came, and life went on, somehow.",
    )
