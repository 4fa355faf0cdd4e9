"""localStorage, which may be full or blocked."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

import js
from pyodide.ffi import JsException

from knell_web.device import FULL, PREFIX, NotStored

_END = b"\xff"  # See storedTogether.


class LocalStore:
    def __init__(self) -> None:
        self._stored_bytes = js.knell.storedBytes  # Each look-up makes two proxies.

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            if (stored := self._stored_bytes(PREFIX + key)) is not None:
                return str(stored.to_bytes(), "utf-8")
        return None

    def get_each(self, prefix: str, names: Sequence[str]) -> Iterator[memoryview]:
        if not names:
            return
        stored, end = _END * len(names), -1
        with suppress(JsException, AttributeError):
            stored = js.knell.storedTogether(PREFIX + prefix, json.dumps(names)).to_bytes()
        for _ in names:
            start, end = end + 1, stored.index(_END, end + 1)
            yield memoryview(stored)[start:end]

    def set(self, key: str, text: str) -> None:
        try:
            js.knell.write(PREFIX + key, text)
        except (JsException, AttributeError) as error:
            full = getattr(error, "name", "") == "QuotaExceededError"
            raise NotStored(FULL if full else "This browser is blocking storage.") from None

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            js.knell.write(PREFIX + key)

    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            keys: list[str] = js.Object.keys(js.localStorage).to_py()
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        return []

    def sizes(self) -> dict[str, int]:
        with suppress(JsException, AttributeError):
            sizes: dict[str, int] = json.loads(js.knell.storedSizes(PREFIX))
            return sizes
        return {}
