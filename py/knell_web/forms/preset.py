"""A whole set-up, to and from a form."""

from dataclasses import replace

from knell.beginning import without_secrets
from knell.groundwork import limits
from knell.state.clock_setup import ClockSetup
from knell.state.preset import Preset
from knell.tables.table import ClueTable
from knell_web.forms.about import about_from, about_values, options_from
from knell_web.forms.clock import clock_from, fill_clock, plan_from
from knell_web.forms.engine import add_engine, engine_from
from knell_web.forms.pacing import WISH
from knell_web.forms.reader import Reader
from knell_web.state import Draft


def draft_of(preset: Preset, own_tables: dict[str, ClueTable]) -> Draft:
    draft = Draft(about_values(preset.about, preset.options) | WISH | {"has_clock": bool(preset.clock)})
    draft.tables = own_tables
    fill_clock(draft, preset.clock or ClockSetup())
    for engine in preset.engines:
        add_engine(draft, engine)
    return draft


def preset_from(form: Reader, draft: Draft) -> Preset:
    about = about_from(form)
    clock = clock_from(form, draft) if form.flag("has_clock") else None
    engines = tuple(engine_from(form, draft, key, linked=bool(clock)) for key in draft.engines)
    return Preset(about, clock, engines, options_from(form))


def fitted(form: Reader, preset: Preset) -> Preset:
    """A preset with this table's hours, sessions and dice. Moments that its writer chose keep their proportion."""
    clock = preset.clock
    if clock and (plan := plan_from(form)) != clock.plan:
        scaled = clock.moments and min(limits.MOMENTS, -(-clock.moments * plan.moments // clock.plan.moments))
        interval = clock.interval if plan.span == clock.plan.span else None
        clock = replace(clock, plan=plan, moments=scaled, interval=interval)
    return replace(preset, clock=clock, options=replace(preset.options, table_dice=form.chosen("rolled_by") == "table"))


def shared(preset: Preset, draft: Draft) -> Preset:
    return without_secrets(preset) if draft.values.get("no_secrets") else preset
