"""Web Locks. A plain-HTTP address has none, and there the newest window always plays."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

import js

from knell_web.browser.interop import ignore, options
from knell_web.device import PREFIX


class WebLocks:
    def __init__(self) -> None:
        self.available = hasattr(js.navigator, "locks")
        self._held: dict[str, asyncio.Future[None]] = {}
        self._wanted: dict[str, object] = {}
        self._over: dict[str, Any] = {}
        self._me = ""

    def acquire(self, name: str, answer: Callable[[bool], None], lost: Callable[[], None], *, steal: bool) -> None:
        loop = asyncio.get_event_loop()
        if not self.available:
            loop.call_soon(answer, True)
            return
        self.release(name)
        request = self._wanted[name] = object()
        held = loop.create_future()

        def granted(lock: object) -> "asyncio.Future[None] | None":
            if self._wanted.get(name) is not request:
                return None
            if not lock:
                answer(False)
                return None
            self._held[name] = held
            self._query(name, learn_own_id)
            answer(True)
            return held

        def learn_own_id(holder: str) -> None:
            self._me = self._me or holder

        def ended(_: object) -> None:
            if self._held.get(name) is held:
                lost()
            elif self._wanted.get(name) is request:  # Blocking storage blocks locks too.
                self.available = False
                answer(True)

        how = options(steal=True) if steal else options(ifAvailable=True)

        def ask(_: object) -> Any:
            return js.navigator.locks.request(PREFIX + name, how, granted).catch(ended)

        # A lock that this window has just let go of is free only once its request is over.
        earlier = self._over.get(name)
        self._over[name] = (ask(None) if earlier is None else earlier.then(ask)).catch(ignore)

    def release(self, name: str) -> None:
        self._wanted.pop(name, None)
        if (held := self._held.pop(name, None)) is not None:
            held.set_result(None)

    def holder(self, name: str, answer: Callable[[Literal["me", "other", "nobody"]], None]) -> None:
        if self.available:
            self._query(name, lambda who: answer("nobody" if not who else "me" if who == self._me else "other"))
        else:
            asyncio.get_event_loop().call_soon(answer, "me")

    def _query(self, name: str, answer: Callable[[str], None]) -> None:
        def found(locks: Any) -> None:
            answer(next((lock.clientId for lock in locks.held if lock.name == PREFIX + name), ""))

        js.navigator.locks.query().then(found)
