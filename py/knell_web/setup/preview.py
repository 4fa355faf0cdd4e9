"""A preset, before it is begun. Its secrets are folded away."""

from knell.beginning import fingerprint_of
from knell.formats.links import preset_part, write_fragment
from knell.state.clock_setup import OmenSetup
from knell.state.engine_setup import EngineSetup
from knell.state.preset import Preset
from knell.tables.builtin import BUILT_IN
from knell_web.clock.fields import clock_summary, plan_fields
from knell_web.details.fields import byline, dice_choice
from knell_web.setup.form import fitted, kind_of, preset_values
from knell_web.setup.opening import open_table, preset_in
from knell_web.setup.share import share_preset
from knell_web.shell.app import App
from knell_web.shell.routes import HOME, address
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.ui.actions import act, sends
from knell_web.ui.counts import counted
from knell_web.ui.dice import die
from knell_web.ui.drafts import Draft
from knell_web.ui.fields import Fields, folded
from knell_web.ui.kit import button, eyebrow, hint, link, panel, row, submit, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.reader import Reader
from knell_web.ui.summaries import standing


def _omen(omen: OmenSetup) -> Node:
    words = [user_text(omen.name or "An unnamed Omen", "b"), omen.description and user_text(omen.description, "p.told")]
    return h("li", die(0), h("div", words))


def _engine(engine: EngineSetup) -> Node:
    table = BUILT_IN[engine.table] if isinstance(engine.table, str) else engine.table
    linked = engine.omens or engine.adds_omen or engine.takes_moment
    facts = (engine.kind, f"{engine.pace.name} pace", f"clues from {table.name}", linked and "linked to the clock")
    words = [user_text(engine.name or "An unnamed threat", "b"), hint(" · ".join(fact for fact in facts if fact))]
    return h("li", icon("Flame"), h("div", words))


def _story(preset: Preset) -> Node:
    about, clock = preset.about, preset.clock
    secret = [omen for omen in clock.omens if omen.secret] if clock else []
    return h(
        "div.stack",
        clock
        and panel(
            "The Doom",
            user_text(clock.doom or "Yours to name", "h3.display"),
            h("ul.cast", [_omen(omen) for omen in clock.omens if not omen.secret]),
            bool(secret) and hint(f"And {counted(len(secret), 'secret Omen')}."),
        ),
        bool(preset.engines) and panel("Threats", h("ul.cast", [_engine(each) for each in preset.engines])),
        bool(secret or about.notes)
        and folded(
            "For the Guide alone" if clock else "Notes for the player",
            about.notes and user_text(about.notes, "p.told"),
            bool(secret) and h("ul.cast", [_omen(omen) for omen in secret]),
        ),
    )


class Preview(Screen):
    title = "Preset"

    def __init__(self, app: App) -> None:
        self.preset = preset_in(app.state.route.fragment)
        self.source = fingerprint_of(self.preset)
        self.campaigns = app.campaigns
        self.campaigns_changed()

    def campaigns_changed(self) -> bool:
        self.listing = self.campaigns.listing()
        return True

    def _begin(self, app: App, form: Reader) -> None:
        preset = fitted(form, self.preset)
        form.check()
        open_table(app, preset, self.preset)

    def _customise(self, app: App, draft: Draft) -> None:
        """The form is given the preset in its address, so it has a draft of its own."""
        app.go(f"{HOME}new/{preset_part(write_fragment(fitted(Reader(draft.values), self.preset)))}")

    def _earlier(self, state: State) -> list[Node]:
        return [
            h(
                "div.resume",
                link("Resume", address(each.id), "primary", aria_describedby=f"resume-{each.id}"),
                h(
                    "small",
                    user_text(each.summary.title),
                    f" · {standing(each.summary, state.now)}",
                    id=f"resume-{each.id}",
                ),
            )
            for each in self.listing
            if each.summary and each.summary.preset == self.source and not each.deleted
        ][:3]

    def draw(self, state: State) -> Node:
        preset = self.preset
        fields = Fields(state.draft(f"preview-{self.source}", preset_values(preset, {})))
        form = fields.reader
        clock, earlier = fitted(form, preset).clock, self._earlier(state)
        launch = fields.form(
            sends(self._begin),
            earlier,
            submit("Begin", "large" if earlier else "primary large", data_next=True),
            eyebrow("Fit it to your table", tag="h2"),
            clock and plan_fields(fields, clock.plan),
            dice_choice(fields),
            clock and clock_summary(form, clock, foresight=preset.options.foresight),
            row(
                button("Change more", act(self._customise, fields.draft), "quiet small", glyph="Pencil"),
                button("Share", act(share_preset, preset), "quiet small", glyph="Share2"),
                look="centred",
            ),
            look="stack panel launch",
            live=True,
            plain=True,
        )
        about = preset.about
        premise = about.premise and user_text(about.premise, "p.told.premise")
        heading = h("header", eyebrow(kind_of(preset)), user_text(about.name, "h1"), byline(about), premise)
        return h("div.sheet.wide.preview", heading, launch, _story(preset))
