"""The rewind: how far back, how much play is left, and at what price."""

from knell.clock.endings import NEW_OMEN, PRICES
from knell.groundwork.limits import MOMENTS
from knell.odds.chance import Chance, percent
from knell.odds.clock import doom_odds
from knell.state.clock import Clock
from knell.state.plan import restored_by_rewind
from knell_web.forms.pacing import left_from
from knell_web.nodes import Node, act, h, play
from knell_web.state import State
from knell_web.views.designer import left_fields
from knell_web.views.dice import die, roll
from knell_web.views.fields import Fields, live_form
from knell_web.views.foresight import span_of
from knell_web.views.kit import hint, link, not_now, panel, row, sheet, submit
from knell_web.views.ring import emblem
from knell_web.words.counts import counted


def _restored(state: State, clock: Clock, left: int, omens: int) -> object:
    if not left:
        return hint("Say how much play is left, to see what the rewind restores.")
    moments = min(MOMENTS, restored_by_rewind(clock.span, left))
    odds = doom_odds(moments, omens, clock.softer)
    low, high = (span_of(clock, odds.quantile(Chance(tenths, 10))) for tenths in (1, 9))
    spread = f", and mostly from {low} to {high}" if low != high else ""
    in_time = percent(odds.at_most(left // clock.interval if clock.timed else left))
    words = h(
        "p", h("strong", counted(moments, "moment")), h("small", "come back to the clock."), data_testid="restored"
    )
    return [
        h("div.built", emblem(max(moments, clock.moments), moments), words),
        state.game.story.options.foresight
        and hint(
            f"With {counted(omens, 'Omen')} they last about {span_of(clock, odds.mean)}{spread}. ",
            f"The chance that the Doom returns before you stop: {in_time}.",
        ),
    ]


def screen(state: State) -> Node:
    clock = state.game.story.clock
    if not (clock and clock.phase == "doom"):
        return not_now(state, "Nothing to rewind", "A rewind follows the Doom’s arrival.")
    fields, form = Fields.of(state.draft)
    left = left_from(form, clock, state.now)
    price = 0 if form.typed("own_price") else clock.price
    prices = [
        h(
            "li",
            h(
                "button",
                die(face),
                h("span", words),
                type="button",
                do=play("pick_price", price=face),
                aria_pressed=face == price,
            ),
        )
        for face, words in enumerate(PRICES, 1)
    ]
    steps = h(
        "div.stack",
        panel(
            "1 · How far back",
            fields.text(
                "back_to", "The story returns to", "Agree on it together. Heroes keep their stats, gear and memories."
            ),
        ),
        panel("2 · What is left", left_fields(fields, clock, left)),
        panel(
            "3 · The price",
            hint("Time does not turn back for nothing. Roll a price, pick one, or write your own."),
            row(roll(state, "Roll again" if clock.price else "Roll the price", play("roll_price"), "")),
            h("ol.prices", prices),
            price == NEW_OMEN and fields.text("omen", "Name the new Omen"),
            fields.prose("own_price", "Or your own price", rows=1),
            data_region=True,
        ),
    )
    launch = h(
        "div.panel.stack.launch",
        _restored(state, clock, left, len(clock.in_play) + (price == NEW_OMEN)),
        submit("Rewind", "primary large"),
        link("Choose another ending", state.route.to(), "quiet"),
    )
    lead = "The Doom has come, and the heroes remember it. They have one more try."
    return sheet(
        "Rewind", live_form(act("endings.rewind"), steps, launch, look="split", long=True), lead=lead, look="wide"
    )
