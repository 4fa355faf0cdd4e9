"""KNELL_RELAY, as the build reads it."""

import pytest

from knell_site.relay import relay_values
from knell_site.toolchain import BuildError


def test_unset_it_is_the_public_service(monkeypatch):
    monkeypatch.delenv("KNELL_RELAY", raising=False)
    assert relay_values() == {"relay": "https://ntfy.sh", "connections": "'self' https://ntfy.sh"}


@pytest.mark.parametrize(
    ("given", "relay", "connections"),
    [
        ("", "", "'self'"),
        (" http://127.0.0.1:2586/ ", "http://127.0.0.1:2586", "'self' http://127.0.0.1:2586"),
        ("https://example.org/ntfy/", "https://example.org/ntfy", "'self' https://example.org"),
    ],
)
def test_the_policy_allows_the_relay_and_no_more(monkeypatch, given, relay, connections):
    monkeypatch.setenv("KNELL_RELAY", given)
    assert relay_values() == {"relay": relay, "connections": connections}


@pytest.mark.parametrize("given", ["example.org", "https://a.example; script-src *", "https://me:secret@example.org"])
def test_what_is_no_address_stops_the_build(monkeypatch, given):
    monkeypatch.setenv("KNELL_RELAY", given)
    with pytest.raises(BuildError, match="KNELL_RELAY must be empty, or an address"):
        relay_values()
