"""People's words on their way into Markdown: a name as text, and the writer's own Markdown as it was written."""

import re

from knell.groundwork.markdown import escape

# Control characters, direction overrides, and halves of a character. Marks and joiners, which scripts need, stay.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_MARKUP = re.compile(
    r"^(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:(?P<shut>\n {0,3}(?P=fence)[`~]* *$)|\Z)"
    r"|\\."
    r"|(?<!`)`[^`\n]+`(?!`)"
    r"|(?P<tag><(?=[A-Za-z/!?])(?!https?://[^\s<>]*>))",
    re.MULTILINE,
)
# Obsidian's comments and formulas, which run on until they are shut.
_PAIRED = ("%%", "$$")


def cleaned(words: str) -> str:
    return _UNSEEN.sub("", words)


def text(words: str) -> str:
    """One line that reads as itself."""
    return escape(cleaned(words))


def paragraphs(words: str) -> str:
    return "\n\n".join(filter(None, map(text, words.splitlines())))


def _contained(found: re.Match[str]) -> str:
    if found["fence"] and found["shut"] is None:
        return f"{found[0]}\n{found['fence']}"
    return r"\<" if found["tag"] else found[0]


def as_written(words: str) -> str:
    """But HTML stays text, as on the page, and nothing that was left open swallows the rest of the book."""
    words = cleaned(words).rstrip().lstrip("\n")
    if "<" in words or "```" in words or "~~~" in words:
        words = _MARKUP.sub(_contained, words)
    for mark in _PAIRED:
        if words.count(mark) % 2:
            before, _, after = words.rpartition(mark)
            words = f"{before}{escape(mark)}{after}"
    return words


def quoted(markdown: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in markdown.split("\n"))


def listed(items: list[str]) -> str:
    return "\n".join("- " + re.sub(r"\n(?=.)", "\n  ", item) for item in items)


def lines(*parts: str) -> str:
    """Two spaces end a line in any Markdown."""
    return "  \n".join(filter(None, parts))


def joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
