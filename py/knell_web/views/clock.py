"""The clock's half of the table screen: the ring, and what can be done to it."""

from knell.state.clock import Clock
from knell_web.nodes import Node, act, h, icon, opens, play
from knell_web.state import State
from knell_web.views.clock_questions import away_prompt, due_prompt
from knell_web.views.foresight import doom_forecast
from knell_web.views.kit import button, eyebrow, hint, link, move_button, option, panel, refusal, row, theirs
from knell_web.views.ring import moments_ring, verdict
from knell_web.views.ticking import figures, resting
from knell_web.words.counts import counted, duration
from knell_web.words.entries import RESTS


def _inside(state: State, clock: Clock) -> list[object]:
    if not clock.live:
        return [verdict(clock.phase)]
    if not clock.timed:
        return [h("p.caption", "tolls when the session ends")]
    running = state.game.timer.running
    left = h("p.countdown", figures(state)["countdown"], data_ticks="countdown", data_testid="countdown", role="timer")
    return [left, h("p.caption", "until the next toll" if running else [icon("Pause"), "paused"])]


def _controls(state: State, clock: Clock) -> list[Node]:
    def usual(label: str, glyph: str, dialog: str, shortcut: str = "") -> Node:
        return button(label, opens(dialog), "quiet small", glyph=glyph, shortcut=shortcut)

    advance = button("Advance now", play("advance_now"), shortcut="a")
    if clock.timed:
        running = state.game.timer.running
        name = "Pause" if running else "Start"
        main = row(
            button(
                "5 min sooner",
                play("move_toll", later=-5),
                title="Bring the next toll five minutes sooner",
                data_repeats=True,
            ),
            button(
                name,
                play(name.lower()),
                "primary grow",
                glyph="Pause" if running else "Play",
                shortcut="p",
                data_next=True,
            ),
            button(
                "5 min later",
                play("move_toll", later=5),
                title="Put the next toll five minutes later",
                data_repeats=True,
            ),
            advance,
            look="controls",
        )
    else:
        main = row(button("End session", play("end_session"), "primary grow", glyph="Moon", data_next=True), advance)
    more = row(
        button("Hero dies", play("hero_dies"), "quiet small", glyph="Skull"),
        usual("Rest", "Tent", "clock.rest"),
        clock.timed and button("End session", play("end_session"), "quiet small", glyph="Moon"),
        clock.timed and usual("Time", "Hourglass", "clock.time"),
        usual("More", "Ellipsis", "clock.more"),
        look="usual",
    )
    return [main, more]


def _rests(state: State) -> Node | None:
    live = figures(state)
    chips = [
        h(
            "li",
            icon("Tent"),
            theirs(f"{RESTS[rest.kind]}{f': {rest.hero}' if rest.hero else ''}"),
            h("b", live[f"rest-{rest.id}"], data_ticks=f"rest-{rest.id}", role="timer"),
            button("Cut the rest short", play("cut_rest", rest=rest.id), "bare quiet", glyph="X"),
            key=rest.id,
        )
        for rest, _ in resting(state)
    ]
    return h("ul.rests", chips) if chips else None


def readiness(state: State) -> str:
    """What stands between the timer and a bell that is heard."""
    sound = {"needs_tap": "Tap anywhere to let the bell ring.", "unavailable": "This browser cannot ring the bell."}
    awake = {
        "needs_tap": "Tap anywhere to keep the screen awake.",
        "unavailable": "Knell cannot keep this screen awake: turn off auto-lock.",
    }
    bell = "The bell is muted." if state.settings.muted else sound.get(state.sound, "")
    return f"{bell} {awake.get(state.wake_lock, '')}".strip()


def _standing(state: State, clock: Clock) -> Node:
    played = state.game.timer.played
    session = clock.sessions_done + 1
    planned = f" of {clock.plan.sessions}" if session <= clock.plan.sessions else ", past the plan"
    facts = [
        (clock.plan.sessions > 1 or session > 1) and f"Session {session}{planned}",
        clock.timed and f"{duration(played)} played",
        f"{clock.xp(played)} XP each",
        clock.softer and "softer",
        clock.house_rules and "house rules",
    ]
    return h("p.facts", " · ".join(fact for fact in facts if fact), data_testid="standing")


def stage(state: State, clock: Clock) -> Node:
    timer, muted = state.game.timer, state.settings.muted
    if timer.away:
        below: object = away_prompt(state, timer.away)
    elif clock.live:
        due = clock.advances_due(timer.played)
        forecast = state.game.story.options.foresight and not due and doom_forecast(state, clock)
        below = [bool(due) and due_prompt(state, clock, due), _rests(state), _controls(state, clock), forecast]
    else:
        below = None
    held = state.game.redo and not state.game.story.options.table_dice and not clock.advances_due(timer.played)
    waits = "After an undo, the next toll waits for a tap." if held else ""
    warning = f"{readiness(state)} {waits}".strip() if timer.running else ""
    struck = state.occasion.until if state.occasion and state.occasion.kind in ("toll", "doom") else 0
    return h(
        "section.stage",
        h(
            "header",
            button("Test the bell", act("page.test_bell"), "bare quiet", glyph="BellRing"),
            h("div", eyebrow("The Doom"), theirs(clock.doom, "h2"), _standing(state, clock)),
            button("Mute", act("page.mute"), "bare quiet", glyph="VolumeX" if muted else "Volume2", aria_pressed=muted),
        ),
        moments_ring(
            clock.moments, clock.moments_left, _inside(state, clock), burning=clock.live and clock.timed, struck=struck
        ),
        h(
            "div.below",
            below,
            clock.live
            and clock.timed
            and h(
                "p.readiness",
                warning and h("b", warning, " "),
                "Keep Knell in view: a hidden app cannot ring.",
                data_testid="readiness",
            ),
        ),
        class_=f"phase-{clock.phase}",
        aria_label="The clock",
        data_region=True,
    )


def ending(state: State, clock: Clock) -> Node | None:
    """The choice of what comes after a clock has stopped."""
    to, played = state.route.to, state.game.timer.played
    if clock.live:
        return None
    if clock.phase == "closed":
        return panel(
            "The end",
            h("h3.display", "The story is told"),
            hint(f"Each hero earned {clock.xp(played)} XP. The journal holds all that happened."),
            row(
                button("Export the chronicle", act("journal.export"), "primary", glyph="Download"),
                link("Set a new clock", to("clock")),
            ),
            look="ending",
            key="ending",
        )
    if clock.phase == "victory":
        return panel(
            "Victory",
            h("h3.display", f"The Doom is beaten, with {counted(clock.moments_left, 'moment')} to spare"),
            option("Close the story", "Let each hero have a last word.", to("epilogue"), glyph="BookOpen"),
            option("A greater Doom", "Something worse was waiting behind it.", to("clock"), glyph="Sunrise"),
            look="ending won",
            key="ending",
        )
    wait = refusal(state, play("close_story"))
    mend = button("It was a forgotten pause…", opens("clock.stopped"), "quiet small")
    return panel(
        "The Doom has come",
        h("h3.display", "Tell what it does to the world. Then choose together."),
        hint(wait)
        if wait
        else [
            option("Epilogue", "It ends here. Say what became of each hero.", to("epilogue"), glyph="BookOpen"),
            option("New beginning", "Play on in what is left, against a new Doom.", to("clock"), glyph="Sunrise"),
            option("Rewind", "Turn time back and try again, at a price.", to("rewind"), glyph="Rewind"),
        ],
        bool(clock.tolls) and row(mend, move_button(state, "End session", play("end_session"), "quiet small")),
        look="ending",
        key="ending",
        data_calls=True,
        data_testid="ending",
    )
