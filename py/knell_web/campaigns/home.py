"""The home screen: campaigns to resume, and the quickest ways to a new one."""

from knell_web.shell.app import App
from knell_web.shell.routes import HOME, address
from knell_web.shell.screen import Screen
from knell_web.shell.state import State
from knell_web.storage.campaigns import Listing
from knell_web.ui.actions import act
from knell_web.ui.kit import button, eyebrow, link, option, row, user_text
from knell_web.ui.nodes import Node, h, icon
from knell_web.ui.ring import emblem, segments
from knell_web.ui.summaries import standing

_FAULTS = {
    "damaged": ("A damaged save", "Open it to see what can be recovered."),
    "newer": ("A save from a newer Knell", "It is untouched. Update Knell to play it."),
}


# What is rare is imported when it is asked for, so that the first screen comes sooner.
def _manage(app: App, campaign: str, title: str) -> None:
    from knell_web.campaigns.managing import manage_campaign

    app.show(manage_campaign, campaign, title)


def _paste(app: App) -> None:
    from knell_web.setup.opening import paste_link

    app.show(paste_link)


def _campaign(state: State, listed: Listing) -> Node:
    summary, name = listed.summary, f"campaign-{listed.id}"
    title, detail = (summary.title, standing(summary, state.now)) if summary else _FAULTS[listed.fault]
    manage = act(_manage, campaign=listed.id, title=title)
    return h(
        "li",
        emblem(summary.moments, summary.moments_left) if summary else h("span.emblem", icon("TriangleAlert")),
        h("div", user_text(title, "h3", id=name), h("small", detail)),
        link("Resume" if summary else "Open", address(listed.id), "primary" if summary else "", aria_describedby=name),
        summary and button("Manage", manage, "bare quiet", glyph="Ellipsis", aria_describedby=name),
        key=listed.id,
        data_testid="campaign",
    )


class Home(Screen):
    remembered = True

    def __init__(self, app: App) -> None:
        app.campaigns.erase_expired(app.state.now)
        self.campaigns = app.campaigns
        self.campaigns_changed()

    def campaigns_changed(self) -> bool:
        self.listing = self.campaigns.listing()
        return True

    def draw(self, state: State) -> Node:
        campaigns = [_campaign(state, listed) for listed in self.listing if not listed.deleted]
        hero = h(
            "header.hero",
            h("div.crest", segments(12, 5, 12), icon("Bell")),
            h(
                "div",
                h("h1", "Knell"),
                h("p.lead", "A clock that tolls toward the Doom, and threats that gather unseen. You tell the story."),
            ),
        )
        starts = [
            (
                "Tonight’s one-shot",
                "Four hours, three Omens and a clock. For a Guide and a table.",
                "#preset=one-shot",
                "Clock",
            ),
            (
                "A veiled arc",
                "Play alone, and be surprised: Knell hides the threats from you.",
                "#preset=veiled",
                "Moon",
            ),
            ("A solo arc", "One threat that leaves clues until it erupts.", "#preset=solo", "Flame"),
            (
                "From the gallery",
                "Ready-made games, from one short night to a long campaign.",
                f"{HOME}gallery",
                "Sparkles",
            ),
            ("New campaign", "Your own Doom, Omens and threats, with the odds as you plan.", f"{HOME}new", "Plus"),
        ]
        return h(
            "div.sheet.home",
            hero,
            bool(campaigns) and h("section", eyebrow("Your campaigns", tag="h2"), h("ul.campaigns", campaigns)),
            h(
                "section",
                eyebrow("A new game", tag="h2"),
                h("div.options.large", [option(title, detail, to, glyph=glyph) for title, detail, to, glyph in starts]),
            ),
            row(
                button("Paste a link", act(_paste), "quiet", glyph="Link"),
                link("Backups and import", f"{HOME}backups", "quiet", glyph="Archive"),
                link("How to play", f"{HOME}help", "quiet", glyph="BookOpen"),
                look="centred",
            ),
            h(
                "footer",
                "Compatible with ARC, by momatoes. Runs The Doom Engine, by ssforrester. Games stay on this device. ",
                h("a", "Credits", href=f"{HOME}help/credits"),
            ),
            class_="returning" if campaigns else "",
        )
