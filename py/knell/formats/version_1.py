"""What version 1 can hold of a preset or a table. It describes a released Knell, so it never changes."""

from typing import NamedTuple


class _Text(NamedTuple):
    most: int
    least: int = 0


class _List(NamedTuple):
    of: object
    most: int
    least: int = 0


_NAME, _PROSE, _FLAG, _RATING = _Text(120), _Text(10_000), {False, True}, range(-20, 41)

# A dict is an object, a range or a set is the values allowed, and a list is a choice of shapes.
_TABLE = {"name": _NAME, "nouns": _List(_Text(200, 1), 36, 36), "verbs": _List(_Text(200), 36, 36)}
_CLOCK = {
    "doom": _NAME,
    "plan": {"sessions": range(1, 101), "minutes": range(1, 1441)},
    "moments": range(1, 201),
    "interval": range(1, 1441),
    "softer": _FLAG,
    "omens": _List({"name": _NAME, "description": _PROSE, "secret": _FLAG}, 20),
}
_ENGINE = {
    "name": _NAME,
    "kind": _NAME,
    "pace": {
        "start": _RATING,
        "dice": range(1, 5),
        "sides": {4, 6, 8, 10, 12, 20},
        "rise": range(11),
        "successes_per_rise": range(1, 11),
        "ceiling": _RATING,
    },
    "table": [{"default", "dark-fantasy", "starfaring", "court-intrigue", "disaster"}, _TABLE],
    "split": _FLAG,
    "every": range(21),
    "omens": _List(range(20), 20),
    "adds_omen": _FLAG,
    "takes_moment": _FLAG,
}
_PRESET = {
    "about": {"title": _NAME, "author": _NAME, "link": _Text(500), "premise": _PROSE, "notes": _PROSE},
    "clock": _CLOCK,
    "engines": _List(_ENGINE, 12),
    "options": {
        "table_dice": _FLAG,
        "pressure": _FLAG,
        "twists": _FLAG,
        "foresight": _FLAG,
        "players_time": {"exact", "vague", "none"},
        "players_clues": _FLAG,
    },
}


def _fits(data: object, shape: object) -> bool:
    if isinstance(shape, _Text):
        return isinstance(data, str) and shape.least <= len(data) <= shape.most
    if isinstance(shape, _List):
        sized = isinstance(data, list) and shape.least <= len(data) <= shape.most
        return sized and isinstance(data, list) and all(_fits(item, shape.of) for item in data)
    if isinstance(shape, dict):
        return isinstance(data, dict) and all(_fits(item, shape.get(name)) for name, item in data.items())
    if isinstance(shape, list):
        return any(_fits(data, choice) for choice in shape)
    return isinstance(shape, (range, set)) and isinstance(data, (int, str)) and data in shape


def holds_preset(data: dict[str, object]) -> bool:
    return _fits(data, _PRESET) and ("clock" in data or "engines" in data)


def holds_table(data: dict[str, object]) -> bool:
    return _fits(data, _TABLE)
