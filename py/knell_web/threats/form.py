"""A threat's set-up, to and from a form. Its fields are named `engine-KEY-PART`."""

from typing import Any

from knell.groundwork.limits import HIGHEST_RATING, LOWEST_RATING
from knell.groundwork.shelf import fingerprint
from knell.state.engine_setup import BuiltIn, EngineSetup
from knell.state.pace import PUBLISHED, Pace
from knell.tables.builtin import BUILT_IN
from knell.tables.table import ClueTable
from knell_web.ui.reader import Reader, Values

TablesOnOffer = dict[str, ClueTable]


def pace_values(key: int, pace: Pace) -> Values:
    numbers = ("start", "dice", "sides", "rise", "successes_per_rise", "ceiling")
    return {f"engine-{key}-pace": pace.name} | {f"engine-{key}-{part}": str(getattr(pace, part)) for part in numbers}


def _table_key(tables: TablesOnOffer, table: BuiltIn | ClueTable) -> str:
    """A table that came with a preset or a campaign joins those on offer."""
    if isinstance(table, str):
        return table
    key = next((key for key, own in tables.items() if own == table), f"brought-{fingerprint(repr(table))}")
    tables[key] = table
    return key


def engine_values(key: int, setup: EngineSetup, omens: list[int], tables: TablesOnOffer) -> Values:
    """`omens` are the keys of the Omens that it can be bound to."""
    parts: Values = {part: getattr(setup, part) for part in ("name", "kind", "split", "adds_omen", "takes_moment")}
    parts |= {"table": _table_key(tables, setup.table), "every": str(setup.every)}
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


def chosen_table(form: Reader, key: int, tables: TablesOnOffer) -> str:
    """A table may have been deleted since the form was left."""
    chosen: str = form.chosen(f"engine-{key}-table")
    return chosen if chosen in tables or chosen in BUILT_IN else "default"


def engine_from(form: Reader, key: int, tables: TablesOnOffer, *, linked: bool) -> EngineSetup:
    """`linked` says that there is a clock to link it to."""
    at = f"engine-{key}"
    table: Any = chosen_table(form, key, tables)
    bound = [place for place, omen in enumerate(form.chosen("omens")) if form.flag(f"{at}-omen-{omen}")]
    return EngineSetup(
        name=form.text(f"{at}-name"),
        kind=form.text(f"{at}-kind"),
        pace=pace_from(form, key),
        table=tables.get(table, table),
        split=form.flag(f"{at}-split") and (tables.get(table) or BUILT_IN[table]).can_split,
        every=int(form.chosen(f"{at}-every")),
        omens=tuple(bound) if linked else (),
        adds_omen=linked and form.flag(f"{at}-adds_omen"),
        takes_moment=linked and form.flag(f"{at}-takes_moment"),
    )


def aim_from(form: Reader) -> tuple[int, int]:
    """A response's modifier and target."""
    return form.number("modifier", "the modifier", -20, 20, None) or 0, form.number("target", "the target", 0, 40, 0)
