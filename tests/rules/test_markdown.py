"""Users' text stays text in a chronicle."""

import pytest

from knell.groundwork.markdown import escape


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("The warden’s key, at last!", "The warden’s key, at last!"),
        ("<b>*now*</b>", r"\<b\>\*now\*\</b\>"),
        ("[[Note]] #tag", r"\[\[Note\]\] \#tag"),
        ("  - one\n- two", r"\- one - two"),
        ("1. First", r"1\. First"),
        ("https://example.org", r"https\://example.org"),
    ],
)
def test_markup_is_escaped_and_plain_words_are_not(text, escaped):
    assert escape(text) == escaped
