"""One screen that sets up a whole campaign."""

from knell_web.forms.preset import preset_from
from knell_web.nodes import Node, act, h
from knell_web.state import State
from knell_web.views.clock_form import clock_fields, clock_summary, omens_panel, resolving_choice
from knell_web.views.engine_form import engine_fields
from knell_web.views.fields import Fields, folded, live_form
from knell_web.views.kit import button, eyebrow, hint, panel, row, sheet, submit
from knell_web.views.options_form import option_fields, story_fields
from knell_web.words.counts import counted


def screen(state: State) -> Node:
    draft = state.draft
    fields, form = Fields.of(draft)
    preset = preset_from(form, draft)
    clock, threats = preset.clock, bool(preset.engines)
    engines = [
        h(
            "fieldset.item.stack",
            h("legend.unseen", f"Threat {number}"),
            row(
                eyebrow("Primary threat" if number == 1 else "Secondary threat", tag="h3"),
                button(f"Remove threat {number}", act("setup.remove", key=key), "bare quiet", glyph="Trash2"),
                look="spread",
            ),
            engine_fields(fields, draft, key, engine, linked=bool(clock)),
            key=key,
        )
        for number, (key, engine) in enumerate(zip(draft.engines, preset.engines, strict=True), 1)
    ]
    parts = [
        panel(
            "The story",
            fields.text("title", "Title", placeholder="Untitled campaign"),
            folded("Premise, notes and author", story_fields(fields)),
        ),
        panel(
            "The clock",
            fields.check("has_clock", "Play against a clock"),
            clock and clock_fields(state, fields, form, clock),
        ),
        clock and omens_panel(state, fields),
        panel(
            "Threats",
            hint("A hidden threat gives clues, scene by scene, until it erupts. Two or three is plenty."),
            engines,
            row(button("Add a threat", act("setup.add_engine"), glyph="Plus", data_next=True)),
            data_region=True,
        ),
        panel("At the table", option_fields(fields, threats=threats)),
    ]
    launch = h(
        "div.panel.stack.launch",
        clock and [clock_summary(form, clock), bool(clock.omens) and resolving_choice(fields)],
        threats and hint(f"{counted(len(engines), 'threat')}, and 2 Countermeasure Points to start."),
        not (clock or threats) and hint("A campaign needs a clock, a threat, or both."),
        submit("Begin", "primary large"),
        row(
            button("Share this set-up", act("setup.share"), "quiet small", glyph="Share2"),
            button("Clear the form", act("setup.clear"), "quiet small"),
            look="centred",
        ),
    )
    body = live_form(act("setup.begin"), h("div.stack", parts), launch, look="split", long=True, keep="setup.keep")
    return sheet(
        "New campaign", body, lead="The defaults make a good game. Everything can be changed later.", look="wide"
    )
