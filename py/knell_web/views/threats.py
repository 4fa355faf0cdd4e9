"""Every threat of a campaign, in play and past, and one threat in full."""

from itertools import islice

from knell.odds.outlook import beats_left
from knell.state.threats import Engine, Threats
from knell_web.nodes import Node, act, h, opens, play
from knell_web.state import State
from knell_web.views.clues import clue_cards
from knell_web.views.foresight import clue_forecast
from knell_web.views.kit import button, empty, eyebrow, hint, link, option, panel, row, sheet, theirs
from knell_web.views.threat_panel import conditions, role_of
from knell_web.views.workbench import workbench
from knell_web.words.counts import counted, pace_in_words, signed

_PAGE = 24


def engine_named(threats: Threats, text: str) -> Engine | None:
    """The engine whose id an address gives."""
    return threats.find(int(text)) if text.isdecimal() and len(text) < 10 else None


def _fate(engine: Engine) -> str:
    if engine.event:
        return "Erupted" if any(engine.event.answers.values()) else "Erupted, not yet written up"
    return f"Fused into {engine.became}" if engine.fate == "fused" else "Retired"


def outlook_of(state: State, engine: Engine) -> list[object]:
    story = state.game.story
    beats = story.options.foresight and beats_left(story.threats, engine)
    return [
        hint(f"{engine.pace.name} pace: {pace_in_words(engine.pace)}. Clues from ", theirs(engine.table.name), "."),
        story.options.foresight and clue_forecast(engine.pace, engine.doom_rating, engine.successes, "Clues to come"),
        beats
        and hint(f"With no points spent, it is as likely as not to erupt within {counted(beats.median, 'beat')}."),
    ]


def _live(state: State, engine: Engine) -> Node:
    return panel(
        f"{role_of(state.game.story.threats, engine)} · Doom Rating {signed(engine.doom_rating)}",
        theirs(engine.name, "h3.display"),
        h("div.marks", conditions(engine)),
        clue_cards(engine, len(engine.clues)) if engine.clues else hint("No clues yet."),
        outlook_of(state, engine),
        tools=button("Manage", opens("threats.engine", engine=engine.id), "small"),
        look="threats",
        key=engine.id,
    )


def _one(state: State, engine: Engine) -> Node:
    if engine.fate == "live":
        body = _live(state, engine)
    else:
        record = workbench(state, engine) if engine.event else clue_cards(engine, len(engine.clues))
        became = engine.event and engine.became and hint("It lives on in ", theirs(engine.became), ".")
        body = panel(_fate(engine), h("div.marks", conditions(engine)), became, record, look="threats")
    back = row(
        link("All threats", state.route.to("threats"), "quiet", glyph="ArrowLeft"),
        link("Its journal", state.route.to("journal", engine.id), "quiet", glyph="ScrollText"),
    )
    return sheet(engine.name, back, body, look="wide")


def screen(state: State) -> Node:
    threats = state.game.story.threats
    if engine := engine_named(threats, state.route.detail):
        return _one(state, engine)
    add = button("Add a threat", act("threats.add"), "primary", glyph="Plus")
    if not threats.arc:
        invitation = "A threat is a hidden danger. It gives clues as scenes pass, until it erupts."
        return sheet("Threats", empty("Flame", invitation, add))
    most = _PAGE * state.draft.values.get("pages", 1)
    past = [
        option(
            each.name,
            f"{_fate(each)} · {counted(len(each.clues), 'clue')}",
            state.route.to("threats", each.id),
            key=each.id,
        )
        for each in islice(reversed(threats.spent), most)
    ]
    return sheet(
        "Threats",
        row(add, button("New arc", play("new_arc"), glyph="Flag"), hint("A new arc sets the points to 2.")),
        [_live(state, engine) for engine in threats.live],
        bool(past) and h("section", eyebrow("Past threats", tag="h2"), h("div.options", past)),
        len(threats.spent) > most and row(button("Show earlier threats", act("page.show_more")), look="centred"),
        lead=f"Arc {threats.arc}, with {counted(threats.points, 'Countermeasure Point')}.",
    )
