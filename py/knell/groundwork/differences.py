"""The difference between two states, which is all that an undo step keeps.

A change is `[path]` to delete a field, `[path, value]` to set one, `[path, start, stop, items]` to splice a list, or
`[path, start, stop, text, fingerprint]` to splice a long text. A shelf's items are named by id.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from knell.groundwork.codec import decode, decode_changed, encode, to_stored
from knell.groundwork.errors import Malformed
from knell.groundwork.limits import NESTING
from knell.groundwork.packing import parse
from knell.groundwork.shelf import Shelf, fingerprint, shelf_kinds, shelves_of, with_shelves

T = TypeVar("T")

_LONG_TEXT = 200


def way_back(now: T, before: T) -> str:
    """The changes that turn one dataclass into the other, as JSON text."""
    changes: list[object] = [*differences(encode(_unshelved(now)), encode(_unshelved(before)))]
    wanted = shelves_of(before)
    for path, shelf in shelves_of(now).items():
        if shelf is not wanted[path] and (found := _shelf_differences(shelf, wanted[path])):
            changes.append({"shelf": path, **found})
    return to_stored(changes)


def taken(state: T, way: str) -> T:
    """The dataclass with the changes from `way_back` made."""
    changes: Any = parse(way, "The undo history")
    bare, shelves = _unshelved(state), shelves_of(state)
    with _as_damage():
        bare = decode_changed(bare, patched(encode(bare), [each for each in changes if type(each) is list]), "story")
        for each in changes:
            if type(each) is not list:
                shelves[each["shelf"]] = _changed_shelf(shelves[each["shelf"]], each)
    return with_shelves(bare, shelves)


def _unshelved(state: T) -> T:
    kind: type = type(state)
    return with_shelves(state, {path: shelf() for path, shelf in shelf_kinds(kind).items()})


def _shelf_differences(old: Shelf[Any], new: Shelf[Any]) -> dict[str, object]:
    shared, mine, theirs = old.apart_from(new)
    had, wanted = {item.id: item for item in mine}, {item.id: item for item in theirs}
    in_place = [each for each in had if each in wanted]
    if in_place != [each for each in wanted if each in had]:
        in_place = []  # The order has changed, so all are taken out and put back.
    kept, inserted = set(in_place), []
    for at, item in enumerate(theirs):
        if item.id not in kept:
            after = theirs[at - 1].id if at else old.opened(shared)[-1].id if shared else -1
            inserted.append([after, encode(item)])
    touched = (each for each in in_place if had[each] is not wanted[each])
    edits = ([each, differences(encode(had[each]), encode(wanted[each]))] for each in touched)
    found: dict[str, object] = {
        "remove": [each for each in had if each not in kept],
        "edit": [edit for edit in edits if edit[1]],
        "insert": inserted,
    }
    return {name: changes for name, changes in found.items() if changes}


def _changed_shelf(shelf: Shelf[Any], change: dict[str, Any]) -> Shelf[Any]:
    for gone in change.get("remove", ()):
        shelf = shelf.put(gone, None)
    for edited, changes in change.get("edit", ()):
        if (item := shelf.find(edited)) is not None:
            shelf = shelf.put(edited, decode_changed(item, patched(encode(item), changes), "story"))
    for after, data in change.get("insert", ()):
        shelf = shelf.insert(decode(shelf.holds, data, "story"), after)
    return shelf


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
    if old == new:
        return []
    if isinstance(old, str) and isinstance(new, str) and len(new) > _LONG_TEXT:
        return [[list(path), *_splice(old, new), fingerprint(old)]]
    return [[list(path), new]]


def _list_differences(old: list[object], new: list[object], path: tuple[str | int, ...]) -> list[list[object]]:
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [change for at, (was, now) in pairs if was is not now for change in differences(was, now, (*path, at))]
    return [[list(path), *_splice(old, new)]]


def _splice(old: Sequence[object], new: Sequence[object]) -> tuple[int, int, Sequence[object]]:
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    same_end = next((at for at in range(shorter - start) if old[-1 - at] != new[-1 - at]), shorter - start)
    return start, len(old) - same_end, new[start : len(new) - same_end]


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Malformed("This step of the undo history is damaged. The game itself is unharmed.") from None


def patched(document: object, changes: Any) -> object:
    """A copy of `document` with the changes made."""
    with _as_damage():
        for path, *change in changes:
            if len(path) > NESTING:
                raise ValueError
            document = _changed(document, path, change)
    return document


def _changed(node: Any, path: list[Any], change: list[Any]) -> object:
    if not path:
        start, stop, items, *made_for = change
        if made_for and made_for != [fingerprint(node)]:
            return node  # It has been typed over since, and those words stay.
        return node[:start] + items + node[stop:]
    copy = node.copy()
    if len(path) > 1 or len(change) > 1:
        copy[path[0]] = _changed(node[path[0]], path[1:], change)
    elif change:
        copy[path[0]] = change[0]
    else:
        del copy[path[0]]
    return copy
