"""The node tree that views return, and the actions that nodes name. Both are plain JSON data."""

from typing import Any

Node = dict[str, Any]
Action = dict[str, Any]
Values = dict[str, Any]


def h(tag: str, /, *children: object, **attributes: object) -> Node:
    """`tag` may carry classes, as in `p.hint`. A child is a node, text, a list of them, or None or False."""
    return {"t": tag, "a": attributes, "c": children}


def icon(name: str) -> Node:
    return h("icon", name)


def act(name: str, /, **details: object) -> Action:
    return {"do": name, **details}


def play(move: str, /, **details: object) -> Action:
    return act("play.move", name=move, details=details)


def opens(dialog: str, /, **details: object) -> Action:
    return act("page.show", dialog=dialog, details=details)
