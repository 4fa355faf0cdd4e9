"""The bar at the top, and the notices that stand under it."""

from knell.state.step import Step
from knell_web.nodes import Node, act, h, icon, opens, play
from knell_web.routes import HOME
from knell_web.state import State
from knell_web.views.kit import button, link, row, theirs


def _tab(state: State, label: str, glyph: str, section: str, shortcut: str = "") -> Node:
    current = "page" if state.route.section == section else None
    to = state.route.to(section) if section or not state.route.campaign else state.route.to()
    return h("a", icon(glyph), h("span", label), href=to, aria_current=current, data_key=shortcut or None)


def _history(name: str, steps: tuple[Step, ...], glyph: str, shortcut: str) -> Node:
    label = steps[-1].label if steps else f"Nothing to {name}"
    return h(
        "div.history",
        button(
            name.title(),
            play(name),
            "bare" if name == "redo" else "",
            glyph=glyph,
            shortcut=shortcut,
            data_repeats=True,
            why="" if steps else f"There is nothing to {name}.",
            aria_describedby=f"{name}-what",
        ),
        h("small.unseen" if name == "redo" else "small", label, id=f"{name}-what"),
        class_=name,
    )


def _bar(state: State) -> Node:
    campaign = None if state.trouble else state.campaign
    marks = [
        state.update_ready and button("Update", act("page.update"), "small", glyph="RefreshCw"),
        state.offline_ready
        and h("span.mark", icon("CloudCheck"), h("span", "Works offline"), data_testid="offline-ready"),
    ]
    home = h("a.brand", icon("Bell"), h("span", "Knell"), href=HOME, aria_label="Knell: all campaigns")
    menu = button("Menu", opens("menu.menu"), "bare quiet", glyph="Menu", shortcut="m")
    if campaign is None:
        tabs = [("Gallery", "Sparkles", "gallery"), ("Clue tables", "Table2", "tables"), ("Help", "CircleHelp", "help")]
        links = [
            h("a", icon(glyph), h("span", label), href=HOME + to, aria_current=state.route.section == to and "page")
            for label, glyph, to in [("Campaigns", "House", ""), *tabs]
        ]
        return h("header.bar", home, h("span.gap"), marks, h("nav", links, aria_label="Main"), menu)
    links = [
        _tab(state, "Table", "Clock", "", "t"),
        _tab(state, "Journal", "ScrollText", "journal", "j"),
        _tab(state, "Threats", "Flame", "threats"),
        h("button", icon("Tv"), h("span", "Players’ view"), type="button", do=opens("players.choose"), data_key="v"),
        h("button", icon("Share2"), h("span", "Share"), type="button", do=act("sharing.campaign")),
    ]
    return h(
        "header.bar.playing",
        home,
        theirs(campaign.story.about.name, "p.title"),
        marks,
        h("nav", links, aria_label="Campaign"),
        _history("undo", campaign.undo, "Undo2", "z"),
        _history("redo", campaign.redo, "Redo2", "y"),
        menu,
    )


def _notice(name: str, text: object, *actions: object, look: str = "") -> Node:
    glyph = icon("TriangleAlert" if look == "grave" else "Bell")
    return h("div.notice", glyph, h("p", text), row(*actions), class_=look, key=name, data_testid=f"notice-{name}")


def _notices(state: State) -> list[Node]:
    notices = []
    campaign = state.campaign
    if state.unsaved:
        text = [h("b", "Not saved. "), f"{state.unsaved} You can play on, but export before you close this window."]
        export = button("Export now", act("backups.export_unsaved"), "small primary", glyph="Download")
        notices.append(
            _notice("unsaved", text, export, button("Try again", act("backups.retry"), "small"), look="grave")
        )
    if campaign is None or state.trouble:
        return notices
    backup = button("Save a backup", act("backups.export", campaign=campaign.id), "small", glyph="Download")
    if state.following:
        text = ["This campaign is being played in another window. This one follows along."]
        notices.append(_notice("following", text, button("Take over", act("campaigns.take_over"), "small primary")))
    if "ios" in state.notices:
        text = ["Safari may erase this game after a week without a visit. The Home Screen app keeps it safe."]
        install = button("Add to Home Screen", opens("keeping.install"), "small")
        notices.append(_notice("ios", text, install, backup, _not_now("ios")))
    if "backup" in state.notices:
        text = ["The session is over. This is a good moment for a backup: the game is stored on this device alone."]
        notices.append(_notice("backup", text, backup, _not_now("backup")))
    clock = campaign.story.clock
    waits = clock and (campaign.timer.away or clock.advances_due(campaign.timer.played))
    if waits and state.route.screen != "table":
        notices.append(_notice("due", "The clock is waiting for you.", link("Go to it", state.route.to(), "small")))
    return notices


def _not_now(name: str) -> Node:
    return button("Not now", act("page.drop_notice", name=name), "small quiet")


def framed(state: State, screen: Node) -> Node:
    notices = _notices(state)
    return h(
        "div.frame",
        _bar(state),
        bool(notices) and h("section.notices", notices, aria_label="Standing notices", aria_live="polite"),
        h("main", screen, tabindex=-1, key=state.route.fragment),
        class_=f"on-{state.route.screen}",
        data_no_shortcuts=None if state.settings.shortcuts else True,
    )
