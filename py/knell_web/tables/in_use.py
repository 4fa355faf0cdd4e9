"""A table is copied into whatever uses it. After an edit, those copies can be brought up to date."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from knell.engines.roster import change_clue_table
from knell.formats.saves import Save
from knell.game.campaign import Campaign
from knell.groundwork.errors import Malformed
from knell.moves import Move, apply, move_of
from knell.state.threats import VEILED
from knell.story.tables import pin_table, unpin_table
from knell.tables.sense.linking import with_links
from knell.tables.sense.reading import reading_of
from knell.tables.sources import with_edit
from knell.tables.table import Sheet, Table, as_table
from knell_web.device import Store
from knell_web.shell.app import App
from knell_web.shell.page import close
from knell_web.shell.state import State
from knell_web.shell.windows import while_unplayed
from knell_web.storage.tables import own_tables, write_table
from knell_web.ui.actions import act
from knell_web.ui.kit import button, hint, row, user_text
from knell_web.ui.nodes import h


class Use(NamedTuple):
    """The threats of one campaign that draw on a table, and whether it is pinned there."""

    campaign: str
    title: str
    users: list[str]


def refresh_copies(store: Store, old: Table, new: Table) -> None:
    """The library's other tables that roll on it follow the edit, under the name by which they know it."""
    was, now = Sheet(old.name, old.dice, old.columns, old.spans), Sheet(old.name, new.dice, new.columns, new.spans)
    for key, stored in own_tables(store).items():
        if was in (table := as_table(stored)).linked:
            reading = replace(reading_of(table), group=table.group)
            with suppress(Malformed):
                write_table(store, key, with_links(reading, [now, *new.linked, *table.linked]).table())


def _changes(campaign: Campaign, old: Table, new: Table) -> list[tuple[str, Move]]:
    """Each move that the edit calls for, with what it changes."""
    threats, pinned = campaign.story.threats, campaign.story.pinned
    users = [(engine.id, engine.name, engine.table) for engine in threats.live]
    users += [(VEILED, "The veiled arc", threats.veil.table)] if threats.veil else []
    edited = ((engine, name, source, with_edit(source, old, new)) for engine, name, source in users)
    changes = [(name, move_of(change_clue_table, each, to)) for each, name, was, to in edited if to and to != was]
    if old in pinned and new != old:
        renamed = (old.name, old.group) != (new.name, new.group)
        changes += [("", move_of(unpin_table, pinned.index(old)))] * renamed
        changes.append(("Its pinned tables", move_of(pin_table, new)))
    return changes


def offer_edit(app: App, old: Table, new: Table) -> bool:
    """Ask whether the campaigns that use it should change, if there are any."""
    uses = []
    for listing in app.campaigns.listing():
        with suppress(Malformed):
            is_open = app.seat and app.seat.id == listing.id
            campaign = app.campaign if is_open else app.campaigns.read(listing.id).campaign
            if not listing.deleted and (users := [name for name, _ in _changes(campaign, old, new) if name]):
                uses.append(Use(listing.id, campaign.story.about.name, users))
    if uses:
        app.show(_ask, uses, old, new)
    return bool(uses)


def _ask(_: State, uses: list[Use], old: Table, new: Table) -> list[object]:
    lines = [h("li", user_text(use.title, "b"), ": ", user_text(", ".join(use.users))) for use in uses]
    return [
        "Should future clues use the edit?",
        hint("The table is saved. These have their own copy of the old words. What was already rolled stays as it is."),
        h("ul.stack", lines),
        row(
            button("Use the edit", act(_use, [use.campaign for use in uses], old, new), "primary", data_next=True),
            button("Keep the old words", act(close)),
        ),
    ]


def _use(app: App, campaigns: list[str], old: Table, new: Table) -> None:
    def change(campaign: str) -> None:
        stored, owner, revision = app.campaigns.read(campaign)
        changed = stored
        for _, move in _changes(stored, old, new):
            # As of when it was last in view, so that the timer takes no notice.
            changed = apply(changed, move, stored.timer.seen).campaign
        app.campaigns.write(Save(replace(changed, last_played=stored.last_played), owner, revision + 1))

    for campaign in campaigns:
        if app.seat and app.seat.id == campaign:
            for _, move in _changes(app.campaign, old, new):
                app.play(move)
        else:
            while_unplayed(app, campaign, partial(change, campaign))
    app.go(app.state.route.fragment)
    app.toast("Future clues and rolls use the edit.")
