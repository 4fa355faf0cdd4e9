"""Lengths, numbers and times of day, read as people type them."""

import re
import unicodedata

from knell.groundwork import limits
from knell.groundwork.errors import Malformed
from knell.groundwork.limits import SESSION_MINUTES

DAY_MINUTES = 24 * 60

_HOURS = r"(?:h|hrs?|hours?)\.?"
_MINUTES = r"(?:m|mn|mins?|minutes?|')\.?"
_DECIMAL = r"(\d+(?:[.,]\d*)?|[.,]\d+)"
_QUARTERS = {"1/4": ".25", "1/2": ".5", "3/4": ".75"}
# "3.20" is how many people write 3:20. A quarter and a half are taken as decimals.
_LIKE_MINUTES = ("05", "10", "15", "20", "30", "35", "40", "45", "55")


def _tidy(text: str, what: str) -> str:
    if len(text) > limits.NAME:
        raise Malformed(f"That is too long to be {what}.")
    # The space keeps "3½" from folding into "31/2".
    spaced = re.sub("[¼½¾]", r" \g<0>", text)
    plain = unicodedata.normalize("NFKC", spaced).translate({0x2044: "/", 0x2212: "-", 0x2013: "-", 0x2019: "'"})
    if not plain.strip():
        raise Malformed(f"Type {what}.")
    return " ".join(plain.lower().split())


def _scaled(decimal: str, unit: int, text: str) -> int:
    whole, _, part = decimal.replace(",", ".").partition(".")
    scale: int = 10 ** len(part)
    if unit == 1 and whole.strip("0") and len(part) == 3:
        return int(whole + part)  # "1,200 min": nobody means thousandths of a minute.
    if unit == 60 and whole and part in _LIKE_MINUTES:
        raise Malformed(f"“{text}” could be hours and minutes, or a decimal. Type {whole}:{part}, or give minutes.")
    return (int(whole + part) * unit * 2 + scale) // (2 * scale)


def read_length(text: str, *, bare: str = "hours", most: int = SESSION_MINUTES) -> int:
    """Whole minutes from `4`, `3,5`, `3:30`, `3h30` or `210 min`. A number alone counts in `bare` units."""
    plain = re.sub(r"(?:^| )([13]/[24])", lambda found: _QUARTERS.get(found[1], found[0]), _tidy(text, "a length"))
    text = text.strip()
    if plain.startswith("-"):
        raise Malformed("A length cannot be negative.")
    if both := re.fullmatch(rf"(\d+) ?(?::|{_HOURS},?(?: and)?) ?(\d+)(?::00)? ?(?:{_MINUTES}|{_HOURS})?", plain):
        if int(both[2]) > 59:
            raise Malformed(f"“{text}” has more than 59 minutes after the hours.")
        if ":" in plain and len(both[2]) == 1:
            raise Malformed(f"“{text}” needs two digits for its minutes, as in {both[1]}:0{both[2]} or {both[1]}:30.")
        minutes = int(both[1]) * 60 + int(both[2])
    elif one := re.fullmatch(rf"{_DECIMAL} ?(?:({_HOURS})|({_MINUTES}))?", plain):
        in_hours = one[2] or (not one[3] and bare == "hours")
        minutes = _scaled(one[1], 60 if in_hours else 1, text)
        if minutes > most and in_hours and not one[2]:
            raise Malformed(f"{text} hours is more than {length_in_words(most)}. For minutes, type “{text} min”.")
    else:
        raise Malformed(f"“{text}” is not a length. Try 3:30, 3.5 h or 210 min.")
    if minutes < 1:
        raise Malformed("A length must be at least one minute.")
    if minutes > most:
        raise Malformed(f"“{text}” is more than {length_in_words(most)}, the longest allowed here.")
    return minutes


def read_number(text: str, what: str, least: int, most: int) -> int:
    """A whole number within bounds. `what` names it in the message."""
    wanted = f"a whole number from {least} to {most}"
    found = re.fullmatch(r"([-+]?) ?(\d+)(?:[.,]0?)?", _tidy(text, f"{wanted} for {what}"))
    if not found or not least <= int(found[1] + found[2]) <= most:
        raise Malformed(f"{what[0].upper()}{what[1:]} must be {wanted}, not “{text.strip()}”.")
    return int(found[1] + found[2])


def minutes_until(text: str, minute_of_day: int) -> int:
    """Minutes from `minute_of_day` to the next `23:00`, `23h`, `2300`, `11pm` or `midnight`."""
    plain = _tidy(text, "a time of day")
    plain = {"midnight": "0:00", "noon": "12pm"}.get(plain, re.sub(" ?o'? ?clock$", "", plain))
    found = re.fullmatch(r"(\d\d?)(?: ?[:.h]? ?([0-5]\d))? ?h? ?(?:([ap])\.? ?m?\.?)?", plain)
    if not found or int(found[1]) > (12 if found[3] else 24):
        raise Malformed(f"“{text.strip()}” is not a time of day. Try 23:00 or 11 pm.")
    hour = int(found[1])
    if found[3]:
        hours = [hour % 12 + (12 if found[3] == "p" else 0)]
    elif hour <= 12 and not found[1].startswith("0"):
        hours = [hour, hour + 12]  # "We stop at 11" means the next 11 o'clock.
    else:
        hours = [hour]
    left = min((each * 60 + int(found[2] or 0) - minute_of_day) % DAY_MINUTES for each in hours)
    if not 0 < left <= DAY_MINUTES - 4 * 60:
        raise Malformed(f"{text.strip()} has already come. Give a later time.")
    return left


def length_in_words(minutes: int) -> str:
    """`3 h 30 min`, which `read_length` reads back."""
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"
