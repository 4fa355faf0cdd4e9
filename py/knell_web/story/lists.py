"""People and Threads, at the side of the page."""

from knell.moves import move_of, why_not
from knell.state.writing import Listed
from knell.story.lists import ListName, add_listed, edit_listed, listed, pick_listed
from knell_web.shell.app import App
from knell_web.shell.common import opens
from knell_web.shell.moves import make
from knell_web.shell.state import State
from knell_web.story.rolling import start_roll
from knell_web.ui.actions import act, sends
from knell_web.ui.fields import Fields
from knell_web.ui.kit import button, eyebrow, hint, row, submit, user_text
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader

_TITLES = {"people": "People", "threads": "Threads"}
_ADD = {"people": "Add a person", "threads": "Add a thread"}
_EMPTY = {"people": "Whoever you meet, to be met again.", "threads": "Whatever is left undone or unexplained."}


def _fields(fields: Fields, which: ListName) -> list[Node]:
    name = fields.text("name", "Name" if which == "people" else "Thread", data_next=True)
    return [name, fields.prose("note", "A note, if you like", rows=2)]


def _add(app: App, form: Reader, which: ListName) -> None:
    make(app, add_listed, which, form.typed("name"), form.typed("note"))


def _new(state: State, which: ListName) -> list[object]:
    fields = state.fields(which)
    return [_ADD[which], fields.form(sends(_add, which), _fields(fields, which), row(submit("Add")))]


def _save(app: App, form: Reader, which: ListName, item: int) -> None:
    make(app, edit_listed, which, item, form.typed("name"), form.typed("note"))


def _strike(app: App, which: ListName, item: Listed) -> None:
    draft = _draft_of(app.state, which, item).draft
    make(app, edit_listed, which, item.id, draft.values["name"], draft.values["note"], not item.struck)
    draft.forget()


def _draft_of(state: State, which: ListName, item: Listed) -> Fields:
    return state.fields(f"{which}-{item.id}", {"name": item.name, "note": item.note})


def _change(state: State, which: ListName, wanted: int) -> list[object]:
    item = next((each for each in listed(state.game.writing, which) if each.id == wanted), None)
    if item is None:
        return [_TITLES[which], hint("That is no longer on the list.")]
    fields = _draft_of(state, which, item)
    strike = button("Bring back" if item.struck else "Strike out", act(_strike, which, item), glyph="Strikethrough")
    form = fields.form(sends(_save, which, item.id), _fields(fields, which), row(submit("Save"), strike))
    return [item.name or _TITLES[which], form, hint("Saved with no words, it leaves the list.")]


def _item(which: ListName, item: Listed) -> Node:
    note = item.note and [" ", user_text(item.note, "small")]
    words = [user_text(item.name), item.struck and h("span.unseen", ", struck out"), note]
    change = h("button", words, type="button", do=opens(_change, which, item.id))
    return h("li", change, class_="struck" if item.struck else "", key=item.id)


def list_panel(state: State, which: ListName) -> Node:
    items, pick = listed(state.game.writing, which), move_of(pick_listed, which)
    tools = row(
        not why_not(state.game, pick)
        and button("Pick one", act(start_roll, pick), "small", aria_describedby=f"{which}-title"),
        button(_ADD[which], opens(_new, which), "bare quiet", glyph="Plus"),
    )
    in_order = sorted(items, key=lambda item: item.struck)
    return h(
        "section.listed",
        h("header", eyebrow(h("span", _TITLES[which], id=f"{which}-title"), tag="h2"), tools),
        h("ul", [_item(which, item) for item in in_order]) if items else hint(_EMPTY[which]),
        key=which,
    )
