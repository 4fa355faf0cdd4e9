"""Dice drawn as dice, and the tray in which table dice are entered."""

from functools import cache

from knell.groundwork.dice import Die
from knell.moves import Move, dice_wanted
from knell_web.nodes import Action, Node, act, h
from knell_web.state import State
from knell_web.views.kit import button, move_button, theirs

_PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}


@cache
def die(face: int, sides: int = 6, *, hit: bool = False) -> Node:
    """Face 0 is a die not yet rolled. One that hit is filled and ringed, so colour alone never says so."""
    if sides == 6 and face in _PIPS:
        spots = (divmod(int(place) - 1, 3) for place in _PIPS[face])
        drawn = h("svg", h("path", d="".join(f"M{7 + 5 * x} {7 + 5 * y}h0" for y, x in spots)), viewBox="0 0 24 24")
    else:
        drawn = h("b", face or "?")
    label = f"{face}, a hit" if hit else str(face or "Not rolled")
    look = "hit" if hit else "blank" if not face else "" if sides == 6 else "many"
    return h("span.die", drawn, class_=look, role="img", aria_label=label)


def dice(faces: tuple[int, ...], sides: int = 6, hits_from: int = 99) -> Node | None:
    return h("span.dice", [die(face, sides, hit=face >= hits_from) for face in faces]) if faces else None


def _tray(state: State, wanted: tuple[Die, ...], action: Action) -> Node:
    faces = [state.faces.get(each.stream, 0) for each in wanted]
    at = faces.index(0) if 0 in faces else len(faces) - 1
    asked = wanted[at]
    move = {"name": action["name"], "details": action["details"]}
    keys = [
        h(
            "button.face",
            die(face, asked.sides),
            type="button",
            do=act("play.face", face=face, **move),
            aria_label=str(face),
            data_key=str(face),
            data_repeats=True,
            data_next=face == 1 or None,
        )
        for face in range(1, asked.sides + 1)
    ]
    erase = button(
        "Take back the last die",
        act("play.unface", **move),
        "bare quiet",
        glyph="Delete",
        shortcut="backspace",
        data_repeats=True,
        why="" if any(faces) else "No die has been entered yet.",
    )
    prompt = f"Roll {len(wanted)}d{asked.sides} and tap " + (f"die {at + 1}" if len(wanted) > 1 else "its face")
    return h(
        "div.tray",
        h(
            "div.entered",
            h("p", prompt, asked.label and [": ", theirs(asked.label, "b")], aria_live="polite"),
            h("span.dice", [die(face, asked.sides) for face in faces]),
            erase,
        ),
        h("div.faces", keys),
        role="group",
        aria_label="Table dice",
    )


def roll(state: State, label: str, action: Action, look: str = "primary", **more: object) -> Node:
    """A button with app dice, and the tray with table dice."""
    if wanted := dice_wanted(state.game, Move(action["name"], **action["details"])):
        return _tray(state, wanted, action)
    return move_button(state, label, action, look, glyph="Dices", **more)
