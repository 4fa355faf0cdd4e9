"""A preset, before it is begun. Its secrets are folded away."""

from knell.beginning import fingerprint_of
from knell.state.clock_setup import OmenSetup
from knell.state.engine_setup import EngineSetup
from knell.state.preset import About, Preset
from knell.tables.builtin import BUILT_IN
from knell_web.forms.about import is_web_address
from knell_web.forms.preset import fitted
from knell_web.nodes import Node, act, h, icon
from knell_web.routes import address
from knell_web.state import State
from knell_web.views.clock_form import clock_summary, plan_fields
from knell_web.views.dice import die
from knell_web.views.fields import Fields, folded, live_form
from knell_web.views.kit import button, eyebrow, hint, link, panel, row, submit, theirs
from knell_web.views.options_form import dice_choice
from knell_web.words.counts import counted
from knell_web.words.summaries import kind_of, standing


def byline(about: About) -> object:
    """The address is shown as it is, so that a reader sees where it leads."""
    linked = is_web_address(about.link) and h("a", about.link.partition("//")[2], href=about.link)
    return bool(about.author or linked) and h(
        "p.byline", about.author and ["by ", theirs(about.author)], bool(about.author and linked) and " · ", linked
    )


def _omen(omen: OmenSetup) -> Node:
    words = [theirs(omen.name or "An unnamed Omen", "b"), omen.description and theirs(omen.description, "p.told")]
    return h("li", die(0), h("div", words))


def _engine(engine: EngineSetup) -> Node:
    table = BUILT_IN[engine.table] if isinstance(engine.table, str) else engine.table
    linked = engine.omens or engine.adds_omen or engine.takes_moment
    facts = (engine.kind, f"{engine.pace.name} pace", f"clues from {table.name}", linked and "linked to the clock")
    words = [theirs(engine.name or "An unnamed threat", "b"), hint(" · ".join(fact for fact in facts if fact))]
    return h("li", icon("Flame"), h("div", words))


def _story(preset: Preset) -> Node:
    about, clock = preset.about, preset.clock
    secret = [omen for omen in clock.omens if omen.secret] if clock else []
    return h(
        "div.stack",
        clock
        and panel(
            "The Doom",
            theirs(clock.doom or "Yours to name", "h3.display"),
            h("ul.cast", [_omen(omen) for omen in clock.omens if not omen.secret]),
            bool(secret) and hint(f"And {counted(len(secret), 'secret Omen')}."),
        ),
        bool(preset.engines) and panel("Threats", h("ul.cast", [_engine(each) for each in preset.engines])),
        bool(secret or about.notes)
        and folded(
            "For the Guide alone" if clock else "Notes for the player",
            about.notes and theirs(about.notes, "p.told"),
            bool(secret) and h("ul.cast", [_omen(omen) for omen in secret]),
        ),
    )


def _earlier(state: State, preset: Preset) -> list[Node]:
    source = fingerprint_of(preset)
    return [
        h(
            "div.resume",
            link("Resume", address(each.id), "primary", aria_describedby=f"resume-{each.id}"),
            h("small", theirs(each.summary.title), f" · {standing(each.summary, state.now)}", id=f"resume-{each.id}"),
        )
        for each in state.listing
        if each.summary and each.summary.preset == source and not each.deleted
    ][:3]


def screen(state: State) -> Node:
    preset: Preset = state.subject
    fields, form = Fields.of(state.draft)
    clock, earlier = fitted(form, preset).clock, _earlier(state, preset)
    launch = live_form(
        act("presets.begin"),
        earlier,
        submit("Begin", "large" if earlier else "primary large", data_next=True),
        eyebrow("Fit it to your table", tag="h2"),
        clock and plan_fields(fields, clock.plan),
        dice_choice(fields),
        clock and clock_summary(form, clock, forecast=preset.options.foresight),
        row(
            button("Change more", act("presets.customise"), "quiet small", glyph="Pencil"),
            button("Share", act("sharing.previewed"), "quiet small", glyph="Share2"),
            look="centred",
        ),
        look="stack panel launch",
    )
    about = preset.about
    premise = about.premise and theirs(about.premise, "p.told.premise")
    heading = h("header", eyebrow(kind_of(preset)), theirs(about.name, "h1"), byline(about), premise)
    return h("div.sheet.wide.preview", heading, launch, _story(preset))
