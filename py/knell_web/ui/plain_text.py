"""Users' text made plain, for a file's name or a search."""

import unicodedata


def file_name(title: str, ending: str) -> str:
    """Letters of any script stay, and nothing that a file system minds."""
    words = "".join(letter if letter.isalnum() else " " for letter in title.lower()).split()
    return f"{'-'.join(words)[:60] or 'knell'}-{ending}"


def folded_for_search(text: str) -> str:
    """Without case, accents or curly apostrophes, which nobody types into a search."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def with_stop(text: str) -> str:
    """For a person's words at the end of a sentence."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
