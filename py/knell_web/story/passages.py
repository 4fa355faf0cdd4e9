"""A passage, as it is read and as it is edited in place."""

from knell.state.writing import Passage
from knell.story.passages import mark_private
from knell_web.shell.margins import markdown
from knell_web.shell.moves import play
from knell_web.shell.state import State
from knell_web.story.bookmark import EDITOR, Bookmark, name_of
from knell_web.ui.actions import act, sends
from knell_web.ui.fields import Fields
from knell_web.ui.kit import button
from knell_web.ui.nodes import Node, h, icon


def private_mark() -> Node:
    return h("p.private-mark", icon("Lock"), "Private")


def _editor(state: State, bookmark: Bookmark, passage: Passage, opened_as: int) -> list[Node]:
    fields = Fields(state.revision(f"passage-{opened_as}", passage.text), EDITOR.removesuffix("-text"))
    field = fields.prose("text", "Passage", rows=1, unseen=True, placeholder="Write…", data_paragraphs=True)
    private = play(mark_private, opened_as, not passage.private)
    tools = [
        button("Private", private, "quiet small", glyph="Lock", aria_pressed=passage.private),
        button("Move", act(bookmark.find_a_place, passage.id), "quiet small", glyph="ArrowUpDown"),
        button("Remove", act(bookmark.remove, opened_as), "quiet small", glyph="Trash2"),
        button("Done", act(bookmark.leave), "small"),
    ]
    return [
        fields.saving_form(sends(bookmark.save, opened_as, bool(passage.text.strip())), field, look="margin long"),
        h("div.passage-tools", tools, role="group", aria_label="This passage"),
    ]


def passage_on_page(state: State, bookmark: Bookmark, passage: Passage) -> Node:
    # A note takes a new id when it is first changed, and its field must outlast that.
    opened_as = bookmark.editing or 0
    editing = bool(opened_as) and state.game.writing.current_id(opened_as) == passage.id
    edit = act(bookmark.edit, passage.id)
    private = passage.private and not editing and private_mark()
    read = [private, markdown(passage.text), button("Edit this passage", edit, "bare quiet", glyph="Pencil")]
    return h(
        "div.passage",
        _editor(state, bookmark, passage, opened_as) if editing else read,
        class_="editing" if editing else "moving" if bookmark.placing == passage.id else "",
        key=f"p{opened_as}" if editing else name_of(passage),
        id=name_of(passage),
        data_edits=None if editing or bookmark.placing is not None else edit,
        data_leaves=act(bookmark.leave) if editing else None,
        data_testid="passage",
    )
