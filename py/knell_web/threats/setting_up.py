"""Adding a threat to a campaign under way, and editing one."""

from knell.beginning import engine_setup
from knell.engines.roster import edit_engine, start_engine
from knell.groundwork.limits import HIGHEST_RATING, LOWEST_RATING
from knell.state.engine_setup import EngineSetup
from knell_web.shell.app import App
from knell_web.shell.moves import make
from knell_web.shell.state import State
from knell_web.storage.tables import own_tables
from knell_web.threats.fields import engine_fields
from knell_web.threats.form import TablesOnOffer, engine_from, engine_values
from knell_web.ui.actions import sends
from knell_web.ui.kit import hint, row, submit
from knell_web.ui.reader import Reader


def _save(app: App, form: Reader, engine: int, tables: TablesOnOffer) -> None:
    setup = engine_from(form, 0, tables, linked=bool(app.campaign.story.clock))
    rating = form.number("doom_rating", "the Doom Rating", LOWEST_RATING, HIGHEST_RATING, None)
    form.check()
    if engine:
        make(app, edit_engine, engine, setup, rating)
    else:
        make(app, start_engine, setup)


def _setup(state: State, engine: int, tables: TablesOnOffer) -> list[object]:
    story = state.game.story
    found, linked = story.threats.find_live(engine), bool(story.clock)
    if engine and not found:
        return ["Threat", hint("That threat is no longer in play.")]
    omens = story.clock.omens if story.clock else ()
    keys, tables = [omen.id for omen in omens], dict(tables)
    initial = engine_values(0, engine_setup(found, keys) if found else EngineSetup(), keys, tables)
    fields = state.fields(
        f"threat-{engine}", initial | {f"omen-{omen.id}-name": omen.name for omen in omens} | {"omens": keys}
    )
    chosen = engine_from(fields.reader, 0, tables, linked=linked)
    return [
        "Edit the threat" if found else "Add a threat",
        fields.form(
            sends(_save, engine, tables),
            engine_fields(fields, 0, chosen, tables, linked=linked),
            found and fields.text("doom_rating", "Correct its Doom Rating", placeholder=str(found.doom_rating)),
            row(submit("Save" if found else "Add the threat")),
            live=True,
        ),
    ]


def set_up_threat(app: App, engine: int = 0) -> None:
    """`engine` is 0 for a new one."""
    app.show(_setup, engine, own_tables(app.device.store))
