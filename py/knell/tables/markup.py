"""The words in a piece of Markdown or HTML, without the markup."""

import html
import re
from html.parser import HTMLParser

from knell.tables.entries import HOPELESS, tidy

_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
# An escaped character hides among the surrogates, which tidied text never holds.
_HIDDEN = 0xD800
_REVEAL = {_HIDDEN + code: code for code in range(128)}
_SPANS = [
    re.compile(pattern)
    for pattern in (
        r"`{1,3}([^`]+)`{1,3}",
        rf"!?\[\[(?:[^\[\]|\u{_HIDDEN + ord('|'):x}]*[|\u{_HIDDEN + ord('|'):x}])?([^\[\]]+)\]\]",
        r"!?\[([^\[\]]*)\]\([^()]*\)",
        r"\*\*(?! )((?:[^*]|\*(?!\*))+)\*\*",
        r"\*(?! )([^*]+)(?<! )\*",
        r"(?<!\w)_{1,3}(?! )([^_]+)(?<! )_{1,3}(?!\w)",
        r"==(?! )([^=]+)==",
    )
]
_ANY_MARKUP = re.compile(r"[`\[*_=<&]")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:b|i|u|em|strong|span|mark|small|code)(?: [^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")
_NOT_A_TAG = re.compile(r"<(?!/?[a-zA-Z][^<>]*>|!--[^<>]*-->)")
_BLOCKS = {"p", "br", "div", "li", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}


def hide_escapes(line: str) -> str:
    """The line, tidied, with its escaped characters out of markup's reach until `unmark`."""
    return _ESCAPED.sub(lambda found: chr(_HIDDEN + ord(found[1])), tidy(line))


def unmark(hidden: str) -> str:
    """The words of some Markdown that has been through `hide_escapes`."""
    if len(hidden) <= HOPELESS and _ANY_MARKUP.search(hidden):
        for span in _SPANS:
            hidden = span.sub(r"\1", hidden)
        hidden = _STYLE.sub("", _BREAK.sub(" ", hidden))
        hidden = _ENTITY.sub(lambda found: html.unescape(found[0]), hidden)
    return tidy(hidden.translate(_REVEAL))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def handle_data(self, data: str) -> None:
        self.words.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.words.append(" ")


def html_text(markup: str) -> str:
    if len(markup) > 2 * HOPELESS:
        return tidy(markup)
    parser = _Words()
    # The parser drops what follows a stray "<", and is slow on many of them.
    parser.feed(_NOT_A_TAG.sub("&lt;", markup))
    parser.close()
    return tidy("".join(parser.words))
