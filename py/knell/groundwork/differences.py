"""The difference between two JSON documents, which is all that an undo step keeps.

A change is `[path]` to delete a field, `[path, value]` to set one, or `[path, start, stop, items]` to splice a list.
"""

from typing import Any

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import NESTING


def differences(old: object, new: object, path: tuple[str | int, ...] = ()) -> list[list[object]]:
    """The changes that turn `old` into `new`."""
    if old is new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        changes: list[list[object]] = [[[*path, name]] for name in old if name not in new]
        for name, value in new.items():
            changes += differences(old[name], value, (*path, name)) if name in old else [[[*path, name], value]]
        return changes
    if isinstance(old, list) and isinstance(new, list):
        return _list_differences(old, new, path)
    return [] if old == new else [[list(path), new]]


def _list_differences(old: list[object], new: list[object], path: tuple[str | int, ...]) -> list[list[object]]:
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [change for at, (was, now) in pairs if was is not now for change in differences(was, now, (*path, at))]
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    same_end = next((at for at in range(shorter - start) if old[-1 - at] != new[-1 - at]), shorter - start)
    return [[list(path), start, len(old) - same_end, new[start : len(new) - same_end]]]


def patched(document: object, changes: Any) -> object:
    """A copy of `document` with the changes made."""
    try:
        for path, *change in changes:
            if len(path) > NESTING:
                raise ValueError
            document = _changed(document, path, change)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Malformed("This step of the undo history is damaged. The game itself is unharmed.") from None
    return document


def _changed(node: Any, path: list[Any], change: list[Any]) -> object:
    if not path:
        start, stop, items = change
        return node[:start] + items + node[stop:]
    copy = node.copy()
    if len(path) > 1 or len(change) > 1:
        copy[path[0]] = _changed(node[path[0]], path[1:], change)
    elif change:
        copy[path[0]] = change[0]
    else:
        del copy[path[0]]
    return copy
