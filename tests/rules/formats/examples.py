"""The frozen examples of version 1. Knell opens them for good, so they are never written again."""

import json
from pathlib import Path

V1 = Path(__file__).with_name("v1")
RECORD = (V1 / "save-record.json").read_text(encoding="utf-8")
PAGES = json.loads((V1 / "save-pages.json").read_text(encoding="utf-8"))
BACKUP = (V1 / "backup.json").read_bytes()
PRESET = (V1 / "preset.json").read_bytes()
LINK = (V1 / "link.txt").read_text(encoding="utf-8").strip()
