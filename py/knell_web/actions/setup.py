"""The set-up form, for a new campaign or a new clock."""

from knell.beginning import checked
from knell.groundwork import limits
from knell.groundwork.codec import decode, encode
from knell.groundwork.errors import Malformed, Refused
from knell.odds.designer import MOST_CLUES, design_pace
from knell.state.clock_setup import ClockSetup, OmenSetup
from knell.state.engine_setup import EngineSetup
from knell.state.preset import Preset
from knell_web.actions import sharing
from knell_web.actions.play import make
from knell_web.actions.presets import open_table
from knell_web.app import App
from knell_web.forms import clock, engine
from knell_web.forms.preset import draft_of, preset_from
from knell_web.forms.reader import Reader
from knell_web.nodes import Values, act
from knell_web.routes import HOME
from knell_web.storage.set_up import forget_set_up, read_set_up, write_set_up
from knell_web.storage.tables import own_tables


def arrive(app: App) -> None:
    old = app.campaign.story.clock if app.seat else None
    setup = ClockSetup(plan=old.plan, softer=old.softer) if old else ClockSetup()
    typed = None if app.seat else read_set_up(app.device.store)
    own = own_tables(app.device.store)
    draft = app.state.unfinished.get(app.state.route.fragment) or draft_of(typed or Preset(clock=setup), dict(own))
    draft.tables |= own
    app.state.hold(draft)


def keep(app: App, values: Values) -> None:
    draft = app.state.draft
    draft.values.update(values)
    if not app.seat:
        write_set_up(app.device.store, preset_from(Reader(draft.values), draft))


def _show(app: App, preset: Preset) -> None:
    draft = draft_of(preset, own_tables(app.device.store))
    draft.refills = app.state.draft.refills + 1
    app.state.hold(draft)


def clear(app: App) -> None:
    typed = preset_from(Reader(app.state.draft.values), app.state.draft)
    _show(app, Preset(clock=ClockSetup()))
    forget_set_up(app.device.store)
    app.toast("The form is cleared.", offer=("Undo", act("setup.restore", preset=encode(typed))))


def restore(app: App, preset: Values) -> None:
    app.go(f"{HOME}new")
    _show(app, decode(Preset, preset, "preset"))
    keep(app, {})
    app.state.toast = None


def add_omen(app: App) -> None:
    if len(app.state.draft.omens) >= limits.OMENS:
        raise Refused(f"A clock holds {limits.OMENS} Omens at most.")
    app.state.focus = f"f-omen-{clock.add_omen(app.state.draft, OmenSetup())}-name"


def add_engine(app: App) -> None:
    if len(app.state.draft.engines) >= limits.ENGINES:
        raise Refused(f"{limits.ENGINES} threats can be in play at most.")
    app.state.focus = f"f-engine-{engine.add_engine(app.state.draft, EngineSetup())}-name"


def remove(app: App, key: int) -> None:
    draft = app.state.draft
    draft.omens = [each for each in draft.omens if each != key]
    draft.engines = [each for each in draft.engines if each != key]
    keep(app, {})


def use_design(app: App, values: Values) -> None:
    app.state.draft.refill(values)
    keep(app, {})


def find_pace(app: App, key: int) -> None:
    form = Reader(app.state.form.values)
    clues = form.number(f"engine-{key}-clues", "the number of clues", 1, MOST_CLUES, 1)
    form.check()
    app.state.form.refill(engine.pace_values(key, design_pace(clues)))


def _check(app: App, form: Reader) -> None:
    for name, fault in form.errors.items():
        app.state.focus = f"f-{name}"
        raise Malformed(fault)


def _preset(app: App, values: Values) -> Preset:
    draft = app.state.draft
    draft.values.update(values)
    form = Reader(draft.values)
    preset = preset_from(form, draft)
    _check(app, form)
    return checked(preset)


def begin(app: App, values: Values) -> None:
    preset = _preset(app, values)
    app.state.finish()
    forget_set_up(app.device.store)
    open_table(app, preset, preset)


def share(app: App) -> None:
    sharing.offer(app, _preset(app, {}))


def start_clock(app: App, values: Values) -> None:
    form = Reader(app.state.draft.values | values)
    setup = clock.clock_from(form, app.state.draft)
    _check(app, form)
    make(app, "start_clock", setup=setup)
    app.state.finish()
    app.go(app.state.route.to(), replace=True)
