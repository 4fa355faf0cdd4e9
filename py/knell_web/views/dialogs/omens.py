"""Adding and editing an Omen."""

from knell_web.nodes import Node, Values, play
from knell_web.state import State
from knell_web.views.fields import Fields
from knell_web.views.kit import button, hint, move_form, row, submit


def _fields(values: Values, *, new: bool) -> list[Node]:
    fields = Fields(values, scope="omen")
    return [
        fields.text("name", "Name", placeholder="The wells turn to brine", data_next=new or None),
        fields.prose("description", "Description", "What is happening, and what would stop it."),
        fields.check("secret", "Secret", "It rolls as usual, but the players do not see it until it is revealed."),
    ]


def add(state: State) -> list[object]:
    return ["Add an Omen", move_form("add_omen", {}, _fields({}, new=True), row(submit("Add the Omen")))]


def edit(state: State, omen: int) -> list[object]:
    clock = state.game.story.clock
    found = next((each for each in clock.omens if each.id == omen), None) if clock else None
    if found is None:
        return ["Omen", hint("That Omen is no longer on the clock.")]
    fields = _fields({"name": found.name, "description": found.description, "secret": found.hidden}, new=False)
    remove = button("Remove the Omen", play("remove_omen", omen=omen), "quiet", glyph="Trash2")
    return [found.name, move_form("edit_omen", {"omen": omen}, fields, row(submit("Save"), remove))]
