"""Opening a preset, and beginning a campaign from one."""

import re
from contextlib import suppress
from dataclasses import replace

from knell import beginning
from knell.formats.links import preset_part, read_link, write_fragment
from knell.formats.saves import Save
from knell.groundwork.errors import Malformed, TooNew
from knell.state.preset import Preset
from knell_web.app import App
from knell_web.device import NotStored
from knell_web.forms.preset import draft_of, fitted
from knell_web.forms.reader import Reader
from knell_web.gallery import NAMES, bundled
from knell_web.nodes import Values
from knell_web.routes import HOME, address
from knell_web.state import Trouble
from knell_web.storage.tables import own_tables


def _named_in(link: str) -> str:
    """The bundled preset that a link names, or "" when it carries its own."""
    # Mending a wrapped link joins the rest of a message to it, so its own word is tried first.
    own_word = next((word for word in link.split() if "#preset=" in word), link)
    names = [re.split(r"[^a-z-]", preset_part(text).lower(), maxsplit=1)[0].rstrip("-") for text in (own_word, link)]
    known = next((name for name in names if name in NAMES), "")
    if names[1] and not known:
        raise Malformed(f"This Knell has no preset called “{names[1][:40]}”. The link may be cut off or mistyped.")
    return known


def arrive(app: App) -> None:
    state, link = app.state, app.state.route.fragment
    try:
        state.subject = bundled(name) if (name := _named_in(link)) else read_link(link)
    except Malformed as fault:
        state.trouble = Trouble("newer" if isinstance(fault, TooNew) else "link", str(fault))
    else:
        state.draft = draft_of(state.subject, {})
        app.relist()


def paste(app: App, values: Values) -> None:
    name = _named_in(values["link"])
    app.go(f"#preset={name}" if name else write_fragment(read_link(values["link"])))


def open_table(app: App, preset: Preset, source: Preset) -> None:
    """Begin `preset`, and remember it as a game of `source`."""
    state, device = app.state, app.device
    campaign = beginning.begin(preset, device.token(32), state.now, device.token(10))
    with suppress(NotStored):  # It stays in memory, and the table says so.
        app.campaigns.write_afresh(Save(replace(campaign, preset=beginning.fingerprint_of(source)), "", 0))
    app.go(address(campaign.id), replace=True)
    lasting = preset.clock.plan.sessions > 1 if preset.clock else True
    if lasting:
        device.ask_to_persist()
    if lasting and state.in_ios_tab:
        state.notices.add("ios")


def begin(app: App, values: Values) -> None:
    form = Reader(app.state.draft.values | values)
    preset = fitted(form, app.state.subject)
    form.check()
    open_table(app, preset, app.state.subject)


def customise(app: App) -> None:
    preset = fitted(Reader(app.state.draft.values), app.state.subject)
    app.go(f"{HOME}new")
    app.state.hold(draft_of(preset, own_tables(app.device.store)))
