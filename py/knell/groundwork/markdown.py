"""Keeps users' text inert in Markdown, Obsidian's dialect included."""

import re

_MARKUP = re.compile(
    r"[\\`*_\[\]<>|#~=$%^&{}]"  # Inline markup, tags, maths, comments and block ids.
    r"|^[-+]"  # A list or a rule.
    r"|:(?=//|:)|(?<=www)\.|@"  # Bare links, and Dataview's fields.
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")


def escape(text: str) -> str:
    """One line of text that renders as itself."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
