"""Notes and the chronicle."""

from knell.moves import Move
from knell_web.app import App
from knell_web.nodes import Values
from knell_web.words.chronicle import chronicle
from knell_web.words.plain import file_name


def keep_note(app: App, values: Values) -> None:
    """So that a half-written note survives a visit to another screen."""
    if values["written"] == str(app.state.notes_written):
        app.state.note = values["text"]


def note(app: App, values: Values) -> None:
    state = app.state
    app.play(Move("note", text=values["text"]))
    state.note, state.notes_written, state.focus = "", state.notes_written + 1, "note"


def export(app: App) -> None:
    app.device.sharing.save_file(
        file_name(app.campaign.story.about.name, "chronicle.md"), chronicle(app.campaign.story)
    )


def copy(app: App) -> None:
    def done(copied: bool) -> None:
        app.toast("The chronicle is copied." if copied else "This browser would not copy it. Export it instead.")

    app.device.sharing.copy(chronicle(app.campaign.story), lambda copied: app.change(lambda: done(copied)))
