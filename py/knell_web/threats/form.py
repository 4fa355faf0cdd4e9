"""A threat's set-up, to and from a form. Its fields are named `engine-KEY-PART`."""

from typing import Any

from knell.groundwork.limits import HIGHEST_RATING, LOWEST_RATING
from knell.groundwork.shelf import fingerprint
from knell.state.engine_setup import BuiltIn, EngineSetup
from knell.state.pace import PUBLISHED, Pace
from knell.state.veil import VeilSetup
from knell.tables.builtin import BUILT_IN
from knell.tables.sources import Source
from knell_web.ui.reader import Reader, Values

TablesOnOffer = dict[str, Source]


def pace_values(key: int, pace: Pace) -> Values:
    numbers = ("start", "dice", "sides", "rise", "successes_per_rise", "ceiling")
    return {f"engine-{key}-pace": pace.name} | {f"engine-{key}-{part}": str(getattr(pace, part)) for part in numbers}


def table_key(tables: TablesOnOffer, table: BuiltIn | Source) -> str:
    """A table that came with a preset or a campaign joins those on offer."""
    if isinstance(table, str):
        return table
    key = next((key for key, own in tables.items() if own == table), f"brought-{fingerprint(repr(table))}")
    tables[key] = table
    return key


def engine_values(key: int, setup: EngineSetup, omens: list[int], tables: TablesOnOffer) -> Values:
    """`omens` are the keys of the Omens that it can be bound to."""
    parts: Values = {part: getattr(setup, part) for part in ("name", "kind", "split", "adds_omen", "takes_moment")}
    parts |= {"table": table_key(tables, setup.table), "every": str(setup.every)}
    parts |= {f"omen-{omens[place]}": True for place in setup.omens}
    return pace_values(key, setup.pace) | {f"engine-{key}-{part}": value for part, value in parts.items()}


def pace_from(form: Reader, key: int) -> Pace:
    at = f"engine-{key}"
    return PUBLISHED.get(form.chosen(f"{at}-pace")) or Pace(
        start=form.number(f"{at}-start", "the starting rating", LOWEST_RATING, HIGHEST_RATING, Pace.start),
        dice=form.number(f"{at}-dice", "the number of dice", 1, 4, Pace.dice),
        sides=int(form.chosen(f"{at}-sides")),  # type: ignore[arg-type]
        rise=form.number(f"{at}-rise", "the rise", 0, 10, Pace.rise),
        successes_per_rise=form.number(f"{at}-successes_per_rise", "the clues per rise", 1, 10, 1),
        ceiling=form.number(f"{at}-ceiling", "the ceiling", LOWEST_RATING, HIGHEST_RATING, Pace.ceiling),
    )


def chosen_table(form: Reader, at: str, tables: TablesOnOffer) -> str:
    """A table may have been deleted since the form was left."""
    chosen: str = form.chosen(f"{at}-table")
    return chosen if chosen in tables or chosen in BUILT_IN else "default"


def _table_from(form: Reader, at: str, tables: TablesOnOffer) -> tuple[BuiltIn | Source, bool]:
    """The table, and whether it is rolled split."""
    key: Any = chosen_table(form, at, tables)
    return tables.get(key, key), form.flag(f"{at}-split") and (tables.get(key) or BUILT_IN[key]).can_split


def veil_values(setup: VeilSetup | None, tables: TablesOnOffer) -> Values:
    shown = setup or VeilSetup()
    return {"veiled": setup is not None, "veil-table": table_key(tables, shown.table), "veil-split": shown.split}


def veil_from(form: Reader, tables: TablesOnOffer) -> VeilSetup | None:
    return VeilSetup(*_table_from(form, "veil", tables)) if form.flag("veiled") else None


def engine_from(form: Reader, key: int, tables: TablesOnOffer, *, linked: bool) -> EngineSetup:
    """`linked` says that there is a clock to link it to."""
    at = f"engine-{key}"
    table, split = _table_from(form, at, tables)
    bound = [place for place, omen in enumerate(form.chosen("omens")) if form.flag(f"{at}-omen-{omen}")]
    return EngineSetup(
        name=form.text(f"{at}-name"),
        kind=form.text(f"{at}-kind"),
        pace=pace_from(form, key),
        table=table,
        split=split,
        every=int(form.chosen(f"{at}-every")),
        omens=tuple(bound) if linked else (),
        adds_omen=linked and form.flag(f"{at}-adds_omen"),
        takes_moment=linked and form.flag(f"{at}-takes_moment"),
    )
