"""A new campaign's set-up as version 1 kept it while it was typed. The form starts from it."""

from contextlib import suppress

from knell.formats.files import read_file
from knell.groundwork.errors import Malformed
from knell.state.preset import Preset
from knell_web.device import Store

_KEY = "set-up"


def read_set_up(store: Store) -> Preset | None:
    with suppress(Malformed):
        found = read_file((store.get(_KEY) or "").encode(errors="replace"))
        if isinstance(found, Preset):
            return found
    return None


def forget_set_up(store: Store) -> None:
    store.remove(_KEY)
