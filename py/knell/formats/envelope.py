"""The two fields that begin every stored document: what it is, and its format version."""

from typing import Any

from knell.groundwork.errors import Malformed, TooNew

VERSION = 1


def sealed(kind: str, **contents: object) -> dict[str, object]:
    return {"knell": kind, "version": VERSION, **contents}


def check_version(version: object, what: str) -> None:
    if type(version) is not int or version < 1:
        raise Malformed(f"{what} has no readable format version.")
    if version > VERSION:
        raise TooNew(f"{what} was made by a newer version of Knell. Update Knell to open it.")


def opened(document: object, kind: str, what: str) -> dict[str, Any]:
    """The document, if it is of this kind and of a version that can be read."""
    if not isinstance(document, dict) or document.get("knell") != kind:
        raise Malformed(f"{what} was not made by Knell, or is damaged.")
    check_version(document.get("version"), what)
    return document
