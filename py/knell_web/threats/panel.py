"""The threats on the table screen."""

from knell.engines.beats import beat
from knell.state.threats import MOST_POINTS, Engine, Eruption, Threats
from knell_web.shell.common import opens
from knell_web.shell.moves import play, refusal
from knell_web.shell.state import State
from knell_web.threats.check import question
from knell_web.threats.clues import clue_cards, clue_chips
from knell_web.threats.dialogs import earn_point, manage_threat, press
from knell_web.threats.odds import next_check
from knell_web.threats.outcomes import outcomes
from knell_web.threats.setting_up import set_up_threat
from knell_web.threats.standing import conditions, role_of
from knell_web.threats.words import BEATS
from knell_web.ui.actions import act
from knell_web.ui.counts import counted, signed
from knell_web.ui.kit import button, empty, eyebrow, hint, link, panel, row, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.ring import segments

_CARDS = 12


def _engine(state: State, engine: Engine) -> Node:
    story = state.game.story
    threats = story.threats
    words = [eyebrow(role_of(threats, engine), tag="span"), user_text(engine.name, "strong")]
    return h(
        "li.engine",
        h("button.name", words, type="button", do=opens(manage_threat, engine=engine.id)),
        h(
            "div.rating",
            h("p", eyebrow("Doom Rating", tag="span"), h("b", engine.doom_rating, data_testid="doom-rating")),
            story.options.foresight and h("small", next_check(engine.pace, engine.doom_rating)),
        ),
        h("div.marks", conditions(engine)),
        clue_chips(engine, 3 if len(threats.live) > 1 else 8),
        class_="in-hand" if getattr(threats.question, "engine", None) == engine.id else "",
        key=engine.id,
        data_testid="engine",
    )


def _beats(state: State) -> Node:
    why = refusal(state, play(beat))
    buttons = [
        button(label, play(beat, kind=kind), "primary", shortcut="s", why=why, data_next=True)
        if kind == "scene"
        else button(label, play(beat, kind=kind), why=why)
        for kind, label in BEATS.items()
    ]
    pressure = state.game.story.options.pressure and row(
        button("Reckless act", act(press, reckless=True), "quiet small", glyph="Zap", why=why),
        button("Defensive preparation", act(press, reckless=False), "quiet small", glyph="Shield"),
    )
    first = not state.game.story.threats.beats and hint(
        "Play your story. Each of these is a beat: when one happens, tap it to check the threat."
    )
    return h("div.beats", first, row(buttons, look="controls"), pressure, outcomes(state))


def _points(threats: Threats) -> Node:
    pips = [h("i.full" if place < threats.points else "i") for place in range(MOST_POINTS)]
    return row(
        h(
            "p.points",
            h("span.pips", pips),
            h("b", threats.points, data_testid="cp"),
            h("span", "Countermeasure point" if threats.points == 1 else "Countermeasure points"),
        ),
        button("Earn a point", opens(earn_point), "small", shortcut="e"),
        button("Add a threat", act(set_up_threat), "bare quiet", glyph="Plus"),
    )


def _none_live(state: State) -> Node:
    return empty(
        "Flame",
        "No threat is in play. The next one opens a new arc.",
        button("Add the next threat", act(set_up_threat), "primary", data_next=True),
        link("Past threats", state.route.to("threats")),
    )


def panel_of_threats(state: State) -> Node:
    story = state.game.story
    threats = story.threats
    staged = not story.clock and not isinstance(threats.question, Eruption)
    listed = threats.others(threats.primary) if staged else sorted(threats.live, key=lambda e: e.id != threats.primary)
    action = question(state, threats.question) if threats.question else _beats(state) if threats.live else None
    return panel(
        f"Arc {threats.arc}",
        action or _none_live(state),
        bool(listed) and h("ul.engines", [_engine(state, engine) for engine in listed]),
        tools=_points(threats),
        look="threats",
        key="threats",
        data_region=True,
    )


def threat_stage(state: State) -> Node:
    """With no clock, the primary threat takes the ring: one segment for each total, lit where it would erupt."""
    story = state.game.story
    engine = story.threats.find_live(story.threats.primary)
    if engine is None:
        calm = h("div.inside", icon("Moon"), h("p.verdict", "All is quiet"), h("p.caption", "for now"))
        return h("section.stage", h("div.dial", h("div.ring", segments(11, 0, 0), calm)), aria_label="No threat")
    pace = engine.pace
    totals = range(pace.dice, pace.dice * pace.sides + 1)
    failing = sum(total < engine.doom_rating for total in totals)
    rule = f"erupts if {pace.dice}d{pace.sides} rolls under {signed(engine.doom_rating)}" if failing else "safe for now"
    inside = h(
        "div.inside",
        h("p.count", engine.doom_rating, data_testid="doom-rating"),
        eyebrow("Doom Rating"),
        h("p.caption", rule),
        engine.doom_rating >= pace.ceiling and h("p.caption", "and rises no further"),
    )
    manage = opens(manage_threat, engine=engine.id)
    hidden = len(engine.clues) - _CARDS
    return h(
        "section.stage.threat",
        h(
            "header",
            h("span"),
            h(
                "div",
                eyebrow(role_of(story.threats, engine)),
                user_text(engine.name, "h2"),
                story.options.foresight and h("p.facts", next_check(pace, engine.doom_rating)),
                h("div.marks", conditions(engine)),
            ),
            button("Manage this threat", manage, "bare quiet", glyph="SlidersHorizontal"),
        ),
        h("div.dial", h("div.ring", segments(len(totals), 0, failing), inside)),
        h(
            "div.below",
            clue_cards(engine, _CARDS)
            if engine.clues
            else hint("No clues yet. Each check you pass gives one, and brings the threat closer."),
            hidden > 0 and link(counted(hidden, "earlier clue"), state.route.to("threats", engine.id), "quiet small"),
        ),
        aria_label="The primary threat",
        data_testid="engine",
    )
