"""Until storage/tables.py uses formats/stored.py."""

from typing import Any

from knell.formats.versions import TABLE


def sealed(kind: str, **contents: object) -> dict[str, object]:
    return TABLE.sealed(1, **contents)


def opened(document: object, kind: str, what: str) -> dict[str, Any]:
    return TABLE.opened(document, what)
