"""The threats' moves that go through a form."""

from knell.beginning import engine_setup
from knell.groundwork.errors import Refused
from knell.groundwork.limits import HIGHEST_RATING, LOWEST_RATING
from knell.state.engine_setup import EngineSetup
from knell_web.actions.play import make
from knell_web.app import App
from knell_web.forms.engine import add_engine, aim_from, engine_from
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft
from knell_web.storage.tables import own_tables


def _blank(app: App) -> Draft:
    clock = app.campaign.story.clock
    omens = clock.omens if clock else ()
    draft = Draft({f"omen-{omen.id}-name": omen.name for omen in omens})
    draft.omens, draft.tables = [omen.id for omen in omens], own_tables(app.device.store)
    return draft


def add(app: App) -> None:
    draft = _blank(app)
    add_engine(draft, EngineSetup())
    app.show("threats.setup", draft)


def edit(app: App, engine: int) -> None:
    if (found := app.campaign.story.threats.find_live(engine)) is None:
        raise Refused("That threat is no longer in play.")
    draft = _blank(app)
    add_engine(draft, engine_setup(found, draft.omens))
    app.show("threats.setup", draft, engine=engine)


def save(app: App, engine: int, values: Values) -> None:
    """`engine` is 0 for a new one."""
    draft = app.state.form
    form = Reader(draft.values | values)
    setup = engine_from(form, draft, draft.engines[0], linked=bool(app.campaign.story.clock))
    rating = form.number("doom_rating", "the Doom Rating", LOWEST_RATING, HIGHEST_RATING, None)
    form.check()
    if engine:
        make(app, "edit_engine", engine=engine, setup=setup, doom_rating=rating)
    else:
        make(app, "start_engine", setup=setup)


def press(app: App, move: str) -> None:
    """Player Pressure asks which threat only when there is a choice."""
    if len(app.campaign.story.threats.live) > 1:
        app.show("threats.press", move=move)
    else:
        make(app, move)


def aim(app: App, engine: int, values: Values) -> None:
    """What cannot be read stays in the draft, where it holds back the roll."""
    app.state.draft.values["aim"] = (engine, app.state.rewinds, values)
    form = Reader(values)
    modifier, target = aim_from(form)
    if not form.errors:
        make(app, "aim_response", engine=engine, modifier=modifier, target=target)
