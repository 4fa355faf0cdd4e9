"""Keeping campaigns: the list at home, and renaming, copying and deleting."""

from dataclasses import replace

from knell.beginning import copy_of
from knell.formats.saves import Save
from knell.groundwork.errors import Refused
from knell.moves import Move, apply
from knell_web.app import App
from knell_web.device import NotStored
from knell_web.nodes import Values, act
from knell_web.routes import HOME
from knell_web.storage.campaigns import titled


def arrive(app: App) -> None:
    app.campaigns.erase_expired(app.state.now)
    app.relist()


def take_over(app: App) -> None:
    if app.seat:
        app.seat.take_over()


def rename(app: App, campaign: str, values: Values) -> None:
    def renamed() -> None:
        old, owner, revision = app.campaigns.read(campaign)
        about = replace(old.story.about, title=values["title"].strip())
        # As of when it was last in view, so that the timer takes no notice.
        new = apply(old, Move("change_settings", about=about), old.timer.seen).campaign
        app.campaigns.write(Save(replace(new, last_played=old.last_played), owner, revision + 1))

    app.while_unplayed(campaign, renamed)


def copy(app: App, campaign: str) -> None:
    original = app.campaigns.read(campaign).campaign
    twin = copy_of(original, app.device.token(10), app.device.token(32), titled(original.story.about.name, "copy"))
    app.state.dialog = None
    try:
        app.campaigns.write_afresh(Save(twin, "", 0))
    except NotStored:
        app.campaigns.erase(twin.id)
        raise
    app.relist()
    app.toast(f"Copied as “{twin.story.about.name}”, with dice of its own.")


def delete(app: App, campaign: str) -> None:
    def deleted() -> None:
        try:
            app.campaigns.delete(campaign, app.state.now)
        except NotStored as failure:
            raise Refused(f"{failure} It cannot be kept for undoing, so erase it from Backups instead.") from None
        app.toast("The campaign is deleted.", offer=("Undo", act("campaigns.restore", campaign=campaign)))

    app.while_unplayed(campaign, deleted)


def restore(app: App, campaign: str) -> None:
    app.campaigns.restore(campaign)
    app.state.toast = None
    app.arrive(app.state.route.fragment)


def erase(app: App, campaign: str) -> None:
    def erased() -> None:
        app.campaigns.erase(campaign)
        if app.state.route.campaign:
            app.go(HOME, replace=True)

    app.while_unplayed(campaign, erased)
