"""The home screen: campaigns to resume, and the quickest ways to a new one."""

from knell_web.nodes import Node, h, icon, opens
from knell_web.routes import HOME, address
from knell_web.state import State
from knell_web.storage.campaigns import Listing
from knell_web.views.kit import button, eyebrow, link, option, row, theirs
from knell_web.views.ring import emblem, segments
from knell_web.words.summaries import standing

_FAULTS = {
    "damaged": ("A damaged save", "Open it to see what can be recovered."),
    "newer": ("A save from a newer Knell", "It is untouched. Update Knell to play it."),
}


def _campaign(state: State, listed: Listing) -> Node:
    summary, name = listed.summary, f"campaign-{listed.id}"
    title, detail = (summary.title, standing(summary, state.now)) if summary else _FAULTS[listed.fault]
    manage = opens("keeping.manage", campaign=listed.id, title=title)
    return h(
        "li",
        emblem(summary.moments, summary.moments_left) if summary else h("span.emblem", icon("TriangleAlert")),
        h("div", theirs(title, "h3", id=name), h("small", detail)),
        link("Resume" if summary else "Open", address(listed.id), "primary" if summary else "", aria_describedby=name),
        summary and button("Manage", manage, "bare quiet", glyph="Ellipsis", aria_describedby=name),
        key=listed.id,
        data_testid="campaign",
    )


def screen(state: State) -> Node:
    campaigns = [_campaign(state, listed) for listed in state.listing if not listed.deleted]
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
        ("A solo arc", "One hidden threat that leaves clues until it erupts.", "#preset=solo", "Flame"),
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
            button("Paste a link", opens("share.paste"), "quiet", glyph="Link"),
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
