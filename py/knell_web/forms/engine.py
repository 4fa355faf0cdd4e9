"""A threat's set-up, to and from a form. Its fields are named `engine-KEY-PART`."""

from knell.groundwork.limits import HIGHEST_RATING, LOWEST_RATING
from knell.state.engine_setup import BuiltIn, EngineSetup
from knell.state.pace import PUBLISHED, Pace
from knell.tables.builtin import BUILT_IN
from knell.tables.table import ClueTable
from knell_web.forms.reader import Reader
from knell_web.nodes import Values
from knell_web.state import Draft


def pace_values(key: int, pace: Pace) -> Values:
    numbers = ("start", "dice", "sides", "rise", "successes_per_rise", "ceiling")
    return {f"engine-{key}-pace": pace.name} | {f"engine-{key}-{part}": str(getattr(pace, part)) for part in numbers}


def _table_key(draft: Draft, table: BuiltIn | ClueTable) -> str:
    """A table that came with a preset or a campaign joins those on offer."""
    if isinstance(table, str):
        return table
    key = next((key for key, own in draft.tables.items() if own == table), f"brought{len(draft.tables)}")
    draft.tables[key] = table
    return key


def add_engine(draft: Draft, setup: EngineSetup) -> int:
    key = draft.new_key()
    draft.engines.append(key)
    parts: Values = {part: getattr(setup, part) for part in ("name", "kind", "split", "adds_omen", "takes_moment")}
    parts |= {"table": _table_key(draft, setup.table), "every": str(setup.every)}
    parts |= {f"omen-{draft.omens[place]}": True for place in setup.omens}
    draft.values |= pace_values(key, setup.pace) | {f"engine-{key}-{part}": value for part, value in parts.items()}
    return key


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


def engine_from(form: Reader, draft: Draft, key: int, *, linked: bool) -> EngineSetup:
    """`linked` says that there is a clock to link it to."""
    at = f"engine-{key}"
    table = form.chosen(f"{at}-table")
    bound = [place for place, omen in enumerate(draft.omens) if form.flag(f"{at}-omen-{omen}")]
    return EngineSetup(
        name=form.text(f"{at}-name"),
        kind=form.text(f"{at}-kind"),
        pace=pace_from(form, key),
        table=draft.tables.get(table, table),
        split=form.flag(f"{at}-split") and (draft.tables.get(table) or BUILT_IN[table]).can_split,
        every=int(form.chosen(f"{at}-every")),
        omens=tuple(bound) if linked else (),
        adds_omen=linked and form.flag(f"{at}-adds_omen"),
        takes_moment=linked and form.flag(f"{at}-takes_moment"),
    )


def aim_from(form: Reader) -> tuple[int, int]:
    """A response's modifier and target."""
    return form.number("modifier", "the modifier", -20, 20, None) or 0, form.number("target", "the target", 0, 40, 0)
