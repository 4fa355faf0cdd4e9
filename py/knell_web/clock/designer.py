"""The pacing designer: a wish for where the Doom lands, and the clocks that come nearest."""

from collections.abc import Callable, Sequence

from knell.groundwork.errors import Malformed, Refused
from knell.odds.chance import percent
from knell.odds.designer import Suggestion
from knell.state.clock import Clock
from knell_web.clock.pacing import WANTED, advice_from
from knell_web.clock.words import left_in_words
from knell_web.ui.actions import Action
from knell_web.ui.counts import counted
from knell_web.ui.fields import Fields, columns
from knell_web.ui.kit import button, hint
from knell_web.ui.nodes import Node, h
from knell_web.ui.reader import Reader


def left_fields(fields: Fields, clock: Clock, left: int) -> Node:
    if not clock.timed:
        return fields.number("left", "Sessions left")
    read = f"{left_in_words(clock, left)} of play." if left else ""
    stops = bool(fields.values.get("stop"))
    return columns(
        fields.text(
            "left", "Play time left", "Overruled by the stopping time." if stops else read, placeholder="50 min"
        ),
        fields.text("stop", "Or we stop at", read if stops else "", placeholder="23:00"),
    )


def _line(clock: Suggestion, note: str, action: Action, *, chosen: bool) -> Node:
    name = counted(clock.moments, "moment") + ", softer" * clock.softer
    return h(
        "tr",
        h("th", name, h("small", note), scope="row"),
        h("td", percent(clock.before)),
        h("td", h("b", percent(clock.inside))),
        h("td", percent(clock.after)),
        h("td", button("Use", action, "small", glyph="Check" * chosen, aria_label=f"Use {name}", aria_pressed=chosen)),
    )


def designer(
    fields: Fields,
    form: Reader,
    clock: Clock,
    played: int,
    left: int,
    applied: Callable[[Suggestion], Action],
    resolved_after: Sequence[int] = (),
    chosen: tuple[int, bool] | None = None,
) -> list[object]:
    """At set-up `clock` is the one that the rules build, and `chosen` has the form's own moments and softness."""
    try:
        advice = advice_from(form, clock, played, left, resolved_after) if left else None
        why = "Say how much play is left."
    except (Refused, Malformed) as reason:
        advice, why = None, "Mend the marked field to see the odds." if form.errors else str(reason)
    stretch = (
        fields.text("stretch", "of the Doom in the last")
        if clock.timed
        else fields.number("stretch_sessions", "of the Doom in this many last sessions")
    )
    wish = columns(fields.select("wanted", "I want", WANTED), stretch)
    if advice is None:
        return [wish, hint(why)]
    current = advice.current
    others = [each for each in advice.suggestions if each[:2] != current[:2]]
    heads = [h("th", text, scope="col") for text in ("Clock", "Too soon", "On cue", "Later")]
    notes = {False: "house rule", True: "by the rules"}
    noted = [(current, "as it stands" if chosen is None else "the rules as written")]
    noted += [(each, notes[each.moments == current.moments]) for each in others]
    lines = [_line(each, note, applied(each), chosen=each[:2] == chosen) for each, note in noted]
    return [
        wish,
        h(
            "table.designs",
            h("thead", h("tr", heads, h("td"))),
            h("tbody", lines),
            aria_label="When each clock’s Doom lands",
        ),
        not advice.reached and hint("No clock comes close to that wish. These are the nearest."),
    ]
