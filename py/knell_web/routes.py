"""Addresses. The fragment names the screen and the open campaign, so a reload or a bookmark returns to it."""

from typing import NamedTuple

HOME = "#/"
# Each screen is the module of that name in `views`.
_SCREENS = {"": "home", "new": "setup", "gallery": "gallery", "tables": "tables", "backups": "backups", "help": "help"}
_CAMPAIGN_SCREENS = {
    "": "table",
    "journal": "journal",
    "threats": "threats",
    "clock": "new_clock",
    "rewind": "rewind",
    "epilogue": "epilogue",
    "players": "players",
    "display": "players",
    "tables": "tables",
    "help": "help",
}


class Route(NamedTuple):
    fragment: str
    screen: str
    campaign: str = ""
    section: str = ""
    detail: str = ""

    @property
    def for_players(self) -> bool:
        return self.screen == "players"

    @property
    def second_window(self) -> bool:
        return self.section == "display"

    def to(self, *parts: object) -> str:
        """The address of a screen, inside the open campaign if there is one."""
        return address(self.campaign, *parts)


def address(campaign: str, *parts: object) -> str:
    return HOME + "/".join(map(str, ("c", campaign, *parts) if campaign else parts))


def route_of(fragment: str) -> Route:
    if fragment.lstrip("#").lower().startswith("preset"):
        return Route(fragment, "preview")
    first, second, third, fourth, *_ = [*fragment.partition("?")[0].strip("#/").split("/"), "", "", ""]
    if first == "c" and second.isascii() and second.isalnum():
        return Route(fragment, _CAMPAIGN_SCREENS.get(third, "table"), second, third, fourth)
    return Route(fragment, _SCREENS.get(first, "home"), "", first, second)
