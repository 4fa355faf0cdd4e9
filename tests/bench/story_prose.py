"""Made-up prose whose words are as unevenly common as a real language's, so that it packs no better than a book."""

from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

VOCABULARY = 24_000


class Language(NamedTuple):
    common: str
    onsets: str
    vowels: str
    endings: str
    quotes: str


LANGUAGES = {
    "en": Language(
        "the and of to a she was in had it her that he with not on at for his they but from as there were no by one "
        "what said when them would out been into before road door could nobody night water again under where light",
        "b c d f g h l m n p r s t w st tr sh th br gr ch fl v",
        "a e i o a e ea ou ar en er in ol ir",
        "- - - s ed ed ing ly t n er",
        "“”",
    ),
    "ru": Language(
        "и в не на она что с он как а но к по из у было за её они от только уже когда была был ещё сказала теперь "
        "ничего потом перед дорога никто дверь снова ночью может через который здесь время вода своей больше",
        "б в г д з к л м н п р с т х ч ш ж ст пр тр др сл",
        "а о е и а о е у ы ор ен ол я",
        "- л ла ли й м ть ми го ет ной лся ния вал",
        "«»",
    ),
}


@cache
def _vocabulary(language):
    """The words from the commonest down, and their running weights by Zipf's law."""
    chance, parts = Random(language), LANGUAGES[language]
    onsets, vowels, endings = parts.onsets.split(), parts.vowels.split(), parts.endings.split()
    words = dict.fromkeys(parts.common.split())
    while len(words) < VOCABULARY:
        syllables = chance.choice((1, 2, 2, 2) if language == "en" else (2, 2, 3))
        stem = "".join(chance.choice(onsets) + chance.choice(vowels) for _ in range(syllables))
        words |= dict.fromkeys(stem + ending.strip("-") for ending in chance.sample(endings, 2))
    return list(words), list(accumulate(1 / (rank + 1.7) ** 1.1 for rank in range(len(words))))


def words(chance, language, count):
    vocabulary, weights = _vocabulary(language)
    return chance.choices(vocabulary, cum_weights=weights, k=count)


def sentence(chance, language, count):
    said = words(chance, language, count)
    if count > 8:
        said[chance.randrange(2, count - 2)] += ","
    if count > 3 and chance.random() < 0.05:
        said[2] = f"*{said[2].rstrip(',')}*"
    text = " ".join(said).capitalize() + chance.choice("......?!")
    opens, closes = LANGUAGES[language].quotes
    return opens + text + closes if chance.random() < 0.15 else text


def passage(chance, language, count):
    """Exactly `count` words, in paragraphs."""
    text = ""
    while count:
        length = min(count, chance.randint(4, 22))
        text += sentence(chance, language, length) + chance.choice(("\n\n", " ", " ", " ", " "))
        count -= length
    return text.strip()
