"""A campaign's own details and options."""

from knell_web.actions.play import make
from knell_web.app import App
from knell_web.forms.about import about_from, about_values, options_from
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft


def edit(app: App) -> None:
    story = app.campaign.story
    app.show("campaign.details", Draft(about_values(story.about, story.options)))


def save(app: App, values: Values) -> None:
    form = Reader(app.state.form.values | values)
    about, options = about_from(form), options_from(form)
    form.check()
    make(app, "change_settings", about=about, options=options)
