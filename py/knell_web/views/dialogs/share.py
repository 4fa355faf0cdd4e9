"""A set-up as a link, going out and coming in."""

from knell.beginning import without_secrets
from knell.formats.links import CHAT_SAFE, write_fragment
from knell.groundwork.errors import Malformed
from knell.state.preset import Preset
from knell_web.forms.preset import shared
from knell_web.nodes import act, h
from knell_web.state import State
from knell_web.views.fields import Fields
from knell_web.views.kit import button, fault, hint, row, submit

_QR_HOLDS = 2_900
_QR_SCANS_EASILY = 700


def share(state: State, preset: Preset, site: str) -> list[object]:
    fields, _ = Fields.of(state.form, "share")
    secrets = without_secrets(preset) != preset and h(
        "form",
        fields.check(
            "no_secrets", "Leave secrets out", "No notes for the Guide, and a secret Omen stays as an unnamed die."
        ),
        live=act("page.keep"),
    )
    save = button("Save as a file", act("sharing.save"), glyph="Download")
    try:
        link = site + write_fragment(shared(preset, state.form))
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
        Fields({"link": link}, scope="share").text("link", "Link", readonly=True),
        cut,
        row(
            button("Copy the link", act("sharing.copy"), "primary", glyph="Copy"),
            state.can_share and button("Send", act("sharing.send"), glyph="Share2"),
            save,
        ),
        [h("qr", link), dense] if len(link) <= _QR_HOLDS else hint("It is too long for a QR code."),
    ]


def paste(state: State) -> list[object]:
    field = Fields(scope="paste").prose(
        "link", "Link", "The whole message that it came in will do.", data_next=True, data_enter_sends=True
    )
    return ["Open a preset’s link", h("form.stack", field, row(submit("Open")), do=act("presets.paste"))]
