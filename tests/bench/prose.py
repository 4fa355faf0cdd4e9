"""What the players write. It is taken from the gallery's stories, as made-up filler would compress too well."""

import json
import re

from knell_site.toolchain import ROOT


def _texts(data, fields):
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, (dict, list)):
            yield from _texts(value, fields)
        elif name in fields:
            yield value


_STORIES = [json.loads(path.read_bytes()) for path in sorted((ROOT / "py/knell_web/setup/gallery").glob("*.json"))]
NAMES = list(_texts(_STORIES, {"name", "doom"}))
SENTENCES = [
    sentence
    for text in _texts(_STORIES, {"premise", "notes", "description"})
    for sentence in re.split(r"(?<=[.?!])\s+", text)
]


def prose(chance, most):
    return " ".join(chance.sample(SENTENCES, chance.randint(1, most)))
