"""localStorage, which may be full or blocked."""

import json
from contextlib import suppress

import js
from pyodide.ffi import JsException

from knell_web.device import FULL, PREFIX, NotStored


class LocalStore:
    def __init__(self) -> None:
        self._stored_bytes = js.knell.storedBytes  # Each look-up makes two proxies, and a start reads hundreds of keys.

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            if (stored := self._stored_bytes(PREFIX + key)) is not None:
                return str(stored.to_bytes(), "utf-8")
        return None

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
