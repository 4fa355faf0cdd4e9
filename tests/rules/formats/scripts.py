"""Made-up scenes in several scripts. Their words follow Zipf's law, so they pack about as well as real prose."""

from functools import cache
from itertools import accumulate
from random import Random

# Each one's letters, its words' lengths, and what stands between them.
SCRIPTS = {
    "English": ("etaoinshrdlucmfwypvbgk", (2, 8), " "),
    "Russian": ("оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф", (2, 9), " "),
    "Hindi": ("करनसतमहलपयवदबजगािीेंुोै्", (2, 7), " "),
    "Chinese": ("".join(map(chr, range(0x4E00, 0x4E00 + 3000))), (1, 2), ""),
}


@cache
def _vocabulary(script):
    (letters, lengths, _), chance = SCRIPTS[script], Random(0)
    words = ["".join(chance.choices(letters, k=chance.randint(*lengths))) for _ in range(8000)]
    return words, list(accumulate(1 / rank for rank in range(1, 8001)))


def scenes(script, count, seed=0):
    """Of 1,500 words each, cut to what a note holds."""
    (words, weights), chance = _vocabulary(script), Random(seed)
    drawn = (chance.choices(words, cum_weights=weights, k=1500) for _ in range(count))
    return [SCRIPTS[script][2].join(each)[:9900].strip() for each in drawn]


def webkit_size(text):
    """One byte for each character, or two for each once any is outside Latin-1."""
    return len(text) if max(text, default="") <= "\xff" else len(text.encode("utf-16-le"))
