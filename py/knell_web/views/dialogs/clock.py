"""The clock's less usual moves."""

from knell.state.clock import REST_MINUTES, RestKind
from knell_web.nodes import Node, act, h, opens, play
from knell_web.state import State
from knell_web.views.fields import Fields, columns
from knell_web.views.kit import button, eyebrow, hint, move_form, option, refusal, row, submit
from knell_web.words.entries import RESTS


def rest(state: State) -> list[object]:
    def taken(kind: RestKind) -> Node:
        return option(RESTS[kind], f"{REST_MINUTES[kind]} real minutes", play("rest", kind=kind), glyph="Tent")

    hero = Fields(scope="rest").text("hero", "A fallen hero", "Recovery takes 5 real minutes. The name is optional.")
    return [
        "Rest",
        hint("The clock runs on while the heroes rest."),
        h("div.options", taken("short"), taken("long")),
        move_form("rest", {"kind": "recovery"}, hero, row(submit("Recover", ""))),
    ]


def time(state: State) -> list[object]:
    fields = Fields({"way": "later"}, scope="toll")
    nudges = [
        button(f"{abs(later)} min {'later' if later > 0 else 'sooner'}", play("move_toll", later=later))
        for later in (-5, -1, 1, 5)
    ]
    other = columns(
        fields.text("minutes", "Minutes"), fields.choice("way", "Which way", {"sooner": "Sooner", "later": "Later"})
    )
    return [
        "Time",
        eyebrow("Move the next toll", tag="h3"),
        row(nudges, look="controls"),
        h("form.stack", other, row(submit("Move the toll", "")), do=act("clock.move_toll")),
        option(
            "We stopped a while ago",
            "Mend a forgotten pause, and take back its tolls.",
            opens("clock.stopped"),
            glyph="Rewind",
        ),
    ]


def _minutes(action: str, label: str, help_text: str, verb: str) -> Node:
    field = Fields(scope="time").text("minutes", label, help_text, placeholder="20", data_next=True)
    return h("form.stack", field, row(submit(verb)), do=act(action))


def stopped(state: State) -> list[object]:
    told = "The timer pauses and goes back. Tolls of those minutes are taken back, and will come round again."
    return ["We stopped a while ago", _minutes("clock.stopped", "Minutes ago", told, "Go back")]


def partly(state: State) -> list[object]:
    told = "Tolls within those minutes are rolled, and the timer pauses there."
    return ["We played part of it", _minutes("clock.partly", "Minutes played", told, "Count them")]


def more(state: State) -> list[object]:
    victory = play("declare_victory")
    return [
        "The clock",
        option(
            "The Doom is beaten",
            "Declare victory, and stop the clock.",
            victory,
            glyph="Trophy",
            why=refusal(state, victory),
        ),
        option(
            "Fit the time left",
            "“We have 50 minutes left”: find a clock that ends well.",
            act("clock.fit"),
            glyph="Hourglass",
        ),
        option(
            "Take or give back moments", "By the Guide’s hand, with a reason.", opens("clock.moments"), glyph="Clock"
        ),
        option(
            "Change the plan",
            "The Doom’s name, sessions, moments, interval or softer.",
            act("clock.edit_plan"),
            glyph="Pencil",
        ),
        option("Add a threat", "A hidden danger that gives clues until it erupts.", act("threats.add"), glyph="Flame"),
    ]


def moments(state: State) -> list[object]:
    fields = Fields({"way": "take", "count": "1"}, scope="moments")
    return [
        "Take or give back moments",
        h(
            "form.stack",
            columns(
                fields.choice("way", "Moments", {"take": "Take", "give": "Give back"}),
                fields.number("count", "How many"),
            ),
            fields.text("reason", "Reason", "It goes in the journal.", data_next=True),
            row(submit("Change the clock")),
            do=act("clock.change_moments"),
        ),
    ]


def silence(state: State) -> list[object]:
    return [
        "The story is told",
        h("p.silence", "Keep a short silence together."),
        row(button("We are ready", act("page.close"), data_next=True), look="centred"),
    ]
