"""The ntfy server through which players follow a game: the build's one setting."""

import os
import re

from knell_site.toolchain import BuildError

PUBLIC_RELAY = "https://ntfy.sh"
# No more than a content security policy can name, and nothing that HTML would need escaped.
_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(:\d{1,5})?)(/[\w./~-]*)?", re.ASCII | re.IGNORECASE)


def relay_values() -> dict[str, str]:
    """What index.html says of $KNELL_RELAY: its address, and the sources that the page may connect to."""
    relay = os.environ.get("KNELL_RELAY", PUBLIC_RELAY).strip().rstrip("/")
    if not relay:
        return {"relay": "", "connections": "'self'"}
    if not (address := _ADDRESS.fullmatch(relay)):
        raise BuildError(f"KNELL_RELAY must be empty, or an address such as https://ntfy.example.org, not {relay!r}.")
    return {"relay": relay, "connections": f"'self' {address[1]}"}
