"""The files that Knell writes and reads: backups of campaigns, and presets."""

import json
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from knell.beginning import checked
from knell.formats.envelope import opened, sealed
from knell.game.campaign import Campaign
from knell.game.consistency import check_campaign
from knell.groundwork.codec import decode, encode
from knell.groundwork.errors import Malformed
from knell.groundwork.limits import FILE_BYTES, Between
from knell.groundwork.packing import parse
from knell.state.journal import Journal
from knell.state.preset import Preset
from knell.state.threats import SpentEngines
from knell.tables.table import ClueTable

Campaigns = Annotated[tuple[Campaign, ...], Between(0, 1000)]
Tables = Annotated[tuple[ClueTable, ...], Between(0, 1000)]


class Backup(NamedTuple):
    campaigns: tuple[Campaign, ...]
    tables: tuple[ClueTable, ...] = ()


class RawStorage(NamedTuple):
    """Storage as it stood, rescued from a failed start or a damaged save."""

    keys: dict[str, str]


def _shelved(campaign: Campaign, journal: Journal, spent: SpentEngines) -> Campaign:
    """The undo history speaks of pages, so it cannot outlive a change to them."""
    story = replace(campaign.story, journal=journal, threats=replace(campaign.story.threats, spent=spent))
    return replace(campaign, story=story, undo=(), redo=())


def _unpacked(campaign: Campaign) -> Campaign:
    return _shelved(campaign, campaign.story.journal.unpacked(), campaign.story.threats.spent.unpacked())


def repacked(campaign: Campaign) -> Campaign:
    """Open and check every page of a campaign from outside, then pack it afresh."""
    flat = _unpacked(campaign)
    check_campaign(flat)
    return _shelved(flat, Journal().add(*flat.story.journal), SpentEngines().add(*flat.story.threats.spent))


def write_backup(backup: Backup) -> str:
    """Plain JSON with nothing packed, so that it can be read without Knell."""
    campaigns = encode([_unpacked(campaign) for campaign in backup.campaigns])
    document = sealed("backup", campaigns=campaigns, tables=encode(backup.tables))
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def write_preset(preset: Preset) -> str:
    return json.dumps(sealed("preset", preset=encode(preset)), ensure_ascii=False, indent=2) + "\n"


def write_raw_storage(keys: dict[str, str]) -> str:
    return json.dumps({"knell": "storage", "keys": keys}, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise Malformed(f"The file is larger than {FILE_BYTES // 1_000_000} MB, so it cannot be one of Knell’s.")


def read_file(data: bytes) -> Backup | Preset | RawStorage:
    check_size(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Malformed("The file is not UTF-8 text. Choose the file that Knell wrote, or save it as UTF-8.") from None
    if not text.lstrip().startswith("{"):
        raise Malformed("The file is not a Knell backup or preset." if text.strip() else "The file is empty.")
    document: Any = parse(text, "The file")
    if document.get("knell") == "storage" and isinstance(keys := document.get("keys"), dict):
        return RawStorage({key: value for key, value in keys.items() if isinstance(value, str)})
    if document.get("knell") == "preset":
        return checked(decode(Preset, opened(document, "preset", "The file").get("preset"), "preset"))
    opened(document, "backup", "The file")
    campaigns = decode(Campaigns, document.get("campaigns"), "campaigns")
    return Backup(tuple(map(repacked, campaigns)), decode(Tables, document.get("tables", []), "tables"))
