"""A field for words typed on a clue, an eruption or an entry. Typing there is no step of undo."""

from knell.engines.readings import Spot
from knell.moves import move_of
from knell.story.passages import jot
from knell_web.shell.app import App
from knell_web.shell.state import State
from knell_web.ui.actions import sends
from knell_web.ui.fields import Fields
from knell_web.ui.nodes import Node
from knell_web.ui.reader import Reader


def _jot(app: App, form: Reader, spot: Spot, name: str) -> None:
    app.play(move_of(jot, *spot, form.chosen(name)))


def jotting(state: State, spot: Spot, stored: str, label: str, place: str, *, rows: int = 1, **more: object) -> Node:
    """`stored` is shown until something is typed. The same words may show in more than one `place` on a page."""
    name = spot.part.partition(":")[0]
    draft = state.draft(f"jot-{spot.on}-{spot.part}", {name: spot.words(state.game.writing, stored)})
    fields = Fields(draft, f"{place}-{spot.on}-{spot.part}")
    field = fields.prose(name, label, rows=rows, **more)  # type: ignore[arg-type]
    return fields.saving_form(sends(_jot, spot, name), field, look=f"jotting {name}")
