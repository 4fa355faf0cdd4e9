"""The menu: everything that has no place of its own on the screen."""

from knell_web.nodes import act, h, opens, play
from knell_web.routes import HOME
from knell_web.state import State
from knell_web.views.fields import Fields
from knell_web.views.kit import button, eyebrow, link, move_button, row

_THEMES = {"dark": "Dark", "light": "Light", "system": "Like the device"}


def _campaign(state: State) -> list[object]:
    game = state.game
    return [
        button("Details and options", act("details.edit"), glyph="SlidersHorizontal"),
        button("Add a threat", act("threats.add"), glyph="Flame"),
        not game.story.clock and link("Add a clock", state.route.to("clock"), glyph="Clock"),
        move_button(state, "End session", play("end_session"), glyph="Moon"),
        move_button(state, "Redo", play("redo"), glyph="Redo2"),
        button("Save a backup", act("backups.export", campaign=game.id), glyph="Download"),
        state.can_share
        and button("Send a backup", act("backups.export", campaign=game.id, share=True), glyph="Share2"),
        link("All campaigns", HOME, glyph="House"),
    ]


def menu(state: State) -> list[object]:
    settings, playing = state.settings, state.campaign and not state.trouble
    to = state.route.to if playing else lambda section: HOME + section
    fields = Fields(
        {"theme": settings.theme, "bell": not settings.muted, "shortcuts": settings.shortcuts}, scope="menu"
    )
    return [
        "Menu",
        h(
            "div.menu",
            _campaign(state) if playing else button("Paste a link", opens("share.paste"), glyph="Link"),
            link("Clue tables", to("tables"), glyph="Table2"),
            link("Backups and import", f"{HOME}backups", glyph="Archive"),
            link("Help", to("help"), glyph="CircleHelp"),
        ),
        eyebrow("On this device", tag="h3"),
        h(
            "form.stack",
            fields.choice("theme", "Theme", _THEMES),
            row(fields.check("bell", "Ring the bell"), fields.check("shortcuts", "Single-key shortcuts")),
            change=act("page.change_settings"),
        ),
        row(
            button("Test the bell", act("page.test_bell"), "small", glyph="BellRing"),
            state.can_fill_screen and button("Full screen", act("page.fill_screen"), "small", glyph="Maximize"),
        ),
    ]
