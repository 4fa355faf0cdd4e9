"""Sharing a set-up as a link or a file."""

from knell.beginning import preset_of
from knell.formats.files import write_preset
from knell.formats.links import write_fragment
from knell.state.preset import Preset
from knell_web.app import App
from knell_web.forms.preset import shared
from knell_web.words.plain import file_name


def offer(app: App, preset: Preset) -> None:
    app.show("share.share", preset=preset, site=app.device.page.site)


def campaign(app: App) -> None:
    offer(app, preset_of(app.campaign.story))


def previewed(app: App) -> None:
    offer(app, app.state.subject)


def _preset(app: App) -> Preset:
    assert app.state.dialog
    return shared(app.state.dialog.details["preset"], app.state.dialog.draft)


def _link(app: App) -> str:
    return app.device.page.site + write_fragment(_preset(app))


def copy(app: App) -> None:
    def done(copied: bool) -> None:
        if copied:
            app.toast("The link is copied.")
        else:
            app.toast("This browser would not copy it. Select the link, and copy it by hand.", "refusal")

    app.device.sharing.copy(_link(app), lambda copied: app.change(lambda: done(copied)))


def send(app: App) -> None:
    app.device.sharing.share_link(_preset(app).about.name, _link(app))


def save(app: App) -> None:
    preset = _preset(app)
    app.device.sharing.save_file(file_name(preset.about.name, "preset.json"), write_preset(preset))
