"""Notes, the campaign's own details, and the chronicle."""

from knell.moves import Move
from knell_web.actions.play import make
from knell_web.app import App
from knell_web.forms.about import about_from, about_values, options_from
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft
from knell_web.words.chronicle import chronicle
from knell_web.words.counts import file_name


def keep_note(app: App, values: Values) -> None:
    """So that a half-written note survives a visit to another screen."""
    if values["written"] == str(app.state.notes_written):
        app.state.note = values["text"]


def note(app: App, values: Values) -> None:
    state = app.state
    app.play(Move("note", text=values["text"]))
    state.note, state.notes_written, state.focus = "", state.notes_written + 1, "note"


def show_more(app: App) -> None:
    values = app.state.draft.values
    values["pages"] = values.get("pages", 1) + 1


def export(app: App) -> None:
    app.device.sharing.save_file(
        file_name(app.campaign.story.about.name, "chronicle.md"), chronicle(app.campaign.story)
    )


def copy(app: App) -> None:
    def done(copied: bool) -> None:
        app.toast("The chronicle is copied." if copied else "This browser would not copy it. Export it instead.")

    app.device.sharing.copy(chronicle(app.campaign.story), lambda copied: app.change(lambda: done(copied)))


def edit_details(app: App) -> None:
    story = app.campaign.story
    app.show("campaign.details", Draft(about_values(story.about, story.options)))


def save_details(app: App, values: Values) -> None:
    form = Reader(app.state.form.values | values)
    about, options = about_from(form), options_from(form)
    form.check()
    make(app, "change_settings", about=about, options=options)
