"""This device's own preferences."""

from dataclasses import dataclass
from typing import Literal

from knell.groundwork.codec import decode, encode, to_text
from knell.groundwork.errors import Malformed
from knell.groundwork.packing import parse
from knell_web.device import Store


@dataclass(frozen=True)
class Settings:
    """Kept apart from any campaign."""

    theme: Literal["dark", "light", "system"] = "dark"
    muted: bool = False
    shortcuts: bool = True


def read_settings(store: Store) -> Settings:
    try:
        return decode(Settings, parse(store.get("settings") or "{}", "settings"), "settings")
    except Malformed:
        return Settings()


def write_settings(store: Store, settings: Settings) -> None:
    store.set("settings", to_text(encode(settings)))
