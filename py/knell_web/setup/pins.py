"""The tables that a set-up pins, as part of its form."""

from knell.groundwork.errors import Refused
from knell.state.preset import MOST_PINNED
from knell.tables.table import Table
from knell_web.shell.app import App
from knell_web.ui.actions import act
from knell_web.ui.drafts import Draft
from knell_web.ui.fields import Fields, folded
from knell_web.ui.kit import button, hint, row, user_text
from knell_web.ui.nodes import Node
from knell_web.ui.reader import Reader, Values

Pinnable = dict[str, Table]


def pin_values(pinned: tuple[Table, ...], pinnable: Pinnable) -> Values:
    """Those that came with the preset join `pinnable`."""
    brought = {f"brought-{place}": table for place, table in enumerate(pinned)}
    pinnable |= brought
    return {"pinned": list(brought)}


def pins_from(form: Reader, pinnable: Pinnable) -> tuple[Table, ...]:
    return tuple(pinnable[key] for key in form.chosen("pinned") if key in pinnable)


def _pin(_: App, draft: Draft, offered: list[str]) -> None:
    if len(draft.values["pinned"]) >= MOST_PINNED:
        raise Refused(f"{MOST_PINNED} tables can be pinned at most.")
    chosen = draft.values.get("to_pin")
    draft.keep({"pinned": [*draft.values["pinned"], chosen if chosen in offered else offered[0]]})


def _unpin(_: App, draft: Draft, key: str) -> None:
    draft.keep({"pinned": [each for each in draft.values["pinned"] if each != key]})


def pin_fields(fields: Fields, pinnable: Pinnable) -> Node | None:
    if not pinnable:
        return None
    pinned = {key: pinnable[key] for key in fields.values["pinned"] if key in pinnable}
    offered = {key: table.name for key, table in pinnable.items() if table not in pinned.values()}
    rows = [
        row(
            user_text(table.name),
            button(f"Unpin {table.name}", act(_unpin, fields.draft, key), "bare quiet", glyph="X"),
            look="spread",
        )
        for key, table in pinned.items()
    ]
    pin = button("Pin it", act(_pin, fields.draft, list(offered)))
    return folded(
        "Pinned tables",
        hint("They are at hand to roll on in play, and go with the set-up when it is shared."),
        rows,
        bool(offered) and row(fields.select("to_pin", "A table from your library", offered), pin, look="ends"),
    )
