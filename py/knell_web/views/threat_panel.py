"""The threats on the table screen."""

from knell.state.threats import MOST_POINTS, Engine, Eruption, Threats
from knell_web.nodes import Node, act, h, icon, opens, play
from knell_web.state import State
from knell_web.views.clues import clue_cards, clue_chips
from knell_web.views.foresight import next_check
from knell_web.views.kit import button, empty, eyebrow, hint, link, panel, refusal, row, tag, theirs
from knell_web.views.outcomes import outcomes
from knell_web.views.ring import segments
from knell_web.views.threat_questions import question
from knell_web.words.counts import counted, signed
from knell_web.words.entries import BEATS

_CARDS = 12


def role_of(threats: Threats, engine: Engine) -> str:
    wait = threats.beats_until_check(engine)
    when = "on demand" if wait is None else "next beat" if wait == 1 else f"in {wait} beats"
    when = "check waiting" if threats.awaits_check(engine.id) else when
    role = "Primary" if engine.id == threats.primary else f"Secondary, {when}"
    return f"{role} · {engine.kind}" if engine.kind else role


def conditions(engine: Engine) -> list[object]:
    return [
        bool(engine.came_from) and theirs(f"fused from {' + '.join(engine.came_from[-3:])}", "span.tag"),
        engine.costly and tag("spends cost 1 more"),
        engine.skips_next and tag("skips its next check"),
        bool(engine.omens) and tag("bound to an Omen"),
    ]


def _engine(state: State, engine: Engine) -> Node:
    story = state.game.story
    threats = story.threats
    words = [eyebrow(role_of(threats, engine), tag="span"), theirs(engine.name, "strong")]
    return h(
        "li.engine",
        h("button.name", words, type="button", do=opens("threats.engine", engine=engine.id)),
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
    why = refusal(state, play("beat"))
    buttons = [
        button(label, play("beat", kind=kind), "primary", shortcut="s", why=why, data_next=True)
        if kind == "scene"
        else button(label, play("beat", kind=kind), why=why)
        for kind, label in BEATS.items()
    ]
    pressure = state.game.story.options.pressure and row(
        button("Reckless act", act("threats.press", move="act_recklessly"), "quiet small", glyph="Zap", why=why),
        button("Defensive preparation", act("threats.press", move="prepare"), "quiet small", glyph="Shield"),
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
        button("Earn a point", opens("threats.earn"), "small", shortcut="e"),
        button("Add a threat", act("threats.add"), "bare quiet", glyph="Plus"),
    )


def _none_live(state: State) -> Node:
    return empty(
        "Flame",
        "No threat is in play. The next one opens a new arc.",
        button("Add the next threat", act("threats.add"), "primary", data_next=True),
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


def stage(state: State) -> Node:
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
    manage = opens("threats.engine", engine=engine.id)
    hidden = len(engine.clues) - _CARDS
    return h(
        "section.stage.threat",
        h(
            "header",
            h("span"),
            h(
                "div",
                eyebrow(role_of(story.threats, engine)),
                theirs(engine.name, "h2"),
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
