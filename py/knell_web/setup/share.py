"""A set-up going out, as a link or a file."""

from knell.beginning import without_secrets
from knell.formats.files import write_preset
from knell.formats.links import CHAT_SAFE, write_fragment
from knell.groundwork.errors import Malformed
from knell.state.preset import Preset
from knell_web.shell.app import App
from knell_web.shell.common import copy_text
from knell_web.shell.state import State
from knell_web.ui.actions import act
from knell_web.ui.kit import button, fault, hint, row
from knell_web.ui.nodes import h
from knell_web.ui.plain_text import file_name

_QR_HOLDS = 2_900
_QR_SCANS_EASILY = 700


def _copy(app: App, link: str) -> None:
    copy_text(app, link, "The link is copied.", "This browser would not copy it. Select the link, and copy it by hand.")


def _send(app: App, title: str, link: str) -> None:
    app.device.sharing.share_link(title, link)


def _save(app: App, preset: Preset) -> None:
    app.device.sharing.save_file(file_name(preset.about.name, "preset.json"), write_preset(preset))


def _share(state: State, preset: Preset, site: str) -> list[object]:
    fields = state.fields("share", lasting=False)
    secrets = without_secrets(preset) != preset and fields.form(
        None,
        fields.check(
            "no_secrets", "Leave secrets out", "No notes for the Guide, and a secret Omen stays as an unnamed die."
        ),
        live=True,
    )
    preset = without_secrets(preset) if fields.reader.flag("no_secrets") else preset
    save = button("Save as a file", act(_save, preset), glyph="Download")
    try:
        link = site + write_fragment(preset)
    except Malformed as too_large:
        return ["Share this set-up", secrets, fault(str(too_large)), row(save)]
    cut = len(link) > CHAT_SAFE and fault(
        f"At {len(link):,} characters, chat apps may cut this link. Send the file too."
    )
    dense = len(link) > _QR_SCANS_EASILY and hint("The code is dense: hold the camera close and steady.")
    return [
        "Share this set-up",
        hint("Whoever opens the link can play their own game of it. Your progress and your dice stay here."),
        secrets,
        state.fields("shared", {"link": link}).text("link", "Link", readonly=True),
        cut,
        row(
            button("Copy the link", act(_copy, link), "primary", glyph="Copy"),
            state.abilities.can_share and button("Send", act(_send, preset.about.name, link), glyph="Share2"),
            save,
        ),
        [h("qr", link), dense] if len(link) <= _QR_HOLDS else hint("It is too long for a QR code."),
    ]


def share_preset(app: App, preset: Preset) -> None:
    app.show(_share, preset, app.device.page.site)
