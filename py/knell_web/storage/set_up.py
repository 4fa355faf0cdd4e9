"""A new campaign's set-up as typed so far, so that a reload does not lose it."""

from contextlib import suppress

from knell.formats.files import read_file, write_preset
from knell.groundwork.errors import Malformed
from knell.state.preset import Preset
from knell_web.device import NotStored, Store

_KEY = "set-up"


def read_set_up(store: Store) -> Preset | None:
    with suppress(Malformed):
        found = read_file((store.get(_KEY) or "").encode(errors="replace"))
        if isinstance(found, Preset):
            return found
    return None


def write_set_up(store: Store, preset: Preset) -> None:
    with suppress(NotStored):  # The saves need the room more.
        store.set(_KEY, write_preset(preset))


def forget_set_up(store: Store) -> None:
    store.remove(_KEY)
