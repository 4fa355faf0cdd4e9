"""The Omens, with the die that each last rolled."""

from knell.state.clock import HITS_FROM, Clock, Omen
from knell_web.nodes import Node, h, icon, opens, play
from knell_web.state import State
from knell_web.views.dice import die
from knell_web.views.foresight import worth_of_resolving
from knell_web.views.kit import button, hint, panel, row, tag, theirs


def _omen(omen: Omen, worth: str, *, live: bool, roomy: bool) -> Node:
    name = f"omen-{omen.id}"
    words = [
        h("span", theirs(omen.name, id=name), omen.hidden and tag("secret")),
        roomy and not omen.resolved and omen.description and theirs(omen.description, "small.about"),
        bool(worth) and not omen.resolved and h("small.worth", worth),
    ]

    def control(label: str, move: str, glyph: str = "") -> Node:
        return button(
            label, play(move, omen=omen.id), f"quiet small {label.lower()}", glyph=glyph, aria_describedby=name
        )

    return h(
        "li",
        h("span.die.blank", icon("Check")) if omen.resolved else die(omen.face, hit=omen.face >= HITS_FROM),
        h("button.name", words, type="button", do=opens("omens.edit", omen=omen.id)) if live else h("p.name", words),
        live and omen.hidden and control("Reveal", "reveal_omen", "Eye"),
        live and (control("Reopen", "reopen_omen") if omen.resolved else control("Resolve", "resolve_omen")),
        class_="resolved" if omen.resolved else "",
        key=omen.id,
        data_testid="omen",
    )


def panel_of_omens(state: State, clock: Clock) -> Node:
    worth = worth_of_resolving(state, clock) if state.game.story.options.foresight and clock.live else ""
    roomy = not state.game.story.threats.live
    return panel(
        f"Omens · {len(clock.in_play)} in play",
        h("ul.omens", [_omen(omen, worth, live=clock.live, roomy=roomy) for omen in clock.omens])
        if clock.omens
        else hint("No Omen hastens the Doom. Add a subplot that the heroes can resolve."),
        tools=clock.live
        and row(
            h("small", "a 5 or 6 takes a moment"), button("Add an Omen", opens("omens.add"), "bare quiet", glyph="Plus")
        ),
        key="omens",
        data_region=True,
    )
