"""Reads text pasted from a PDF or a site: numbered lines that may wrap, or a bare list."""

import re
from collections import Counter
from itertools import groupby

from knell.tables.draft import Draft, Row, check_count
from knell.tables.entries import entry_of, quoted, tidy
from knell.tables.headers import title_of
from knell.tables.keys import Found, Key, Numbering, leading_key, numbering_of
from knell.tables.markup import hide_escapes, unmark
from knell.tables.other_dice import DIE
from knell.tables.side_by_side import split_columns
from knell.tables.table import D66

_BULLET = re.compile(r"^(?:[-*+>]|#{1,6}) |^[•◦▪●] ?")
_TWO_DICE = re.compile(r"^([1-6])[ ,./] ?([1-6])\b")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_BLANKS = re.compile(r"\n{3,}")


def read_pasted(text: str) -> Draft:
    # A soft hyphen at the end of a line is a word broken by the typesetter.
    raw = text.replace("\xad\n", "").translate(_LIGATURES).splitlines()
    kept = _BLANKS.sub("\n\n", "\n".join(line.strip() for line in raw)).split("\n")
    check_count(sum(map(bool, kept)))
    lines = [_plain(line) for line in kept]
    if sum(bool(_TWO_DICE.match(line)) for line in lines) > len(D66) / 2:
        lines = [_TWO_DICE.sub(r"\1-\2", line) for line in lines]
    keys = [found.key for line in lines if (found := leading_key(line))]
    # A few entries of a bare list may start with a number: "3 crows circle".
    numbering = numbering_of(keys)
    covered = {row for key in keys for row in numbering.rows(key)}
    written = sum(map(bool, lines))
    if not keys or (written >= len(D66) and len(keys) * 4 < written and len(covered) < 9):
        return _read_list(lines, titled=kept[0].startswith("# "))
    draft = Draft("Numbered lines of text")
    cut = split_columns(lines)
    if len(cut) > len(lines):
        draft.notes.append("Split the lines into columns, as most hold more than one entry.")
    _read_numbered(draft, cut)
    if len(cut) > len(lines) and any(row.joined for row in draft.rows):
        draft.notes.append("Joined each wrapped line to the last column. Check that it belongs there.")
    return draft


def _plain(line: str) -> str:
    words = unmark(hide_escapes(_BULLET.sub("", tidy(line))))
    # A rule across the page, or Obsidian's block id.
    return "" if not words.strip("-=_*\u2014 ") or (words[0] == "^" and " " not in words) else words


def _read_above(draft: Draft, lines: list[str]) -> None:
    draft.heading = " ".join(lines)
    titles = [title for line in lines if (title := title_of(line))]
    draft.title = titles[0] if titles else ""
    draft.leave_out("above the table", titles[1:])


def _read_list(lines: list[str], *, titled: bool) -> Draft:
    draft = Draft("Lines of text with no numbers")
    written = [at for at, line in enumerate(lines) if line]
    start = int(titled)
    for passed, at in enumerate(written[:3]):
        if DIE.match(lines[at]) or (not title_of(lines[at]) and len(written) - passed > len(D66)):
            start = at + 1
    above = [line for line in lines[:start] if line]
    paragraphs = [list(run) for filled, run in groupby(lines[start:], bool) if filled]
    # Entries with blank lines between them may wrap; otherwise each line is an entry.
    spaced = len(paragraphs) in (len(D66), len(D66) + 1)
    entries = paragraphs if spaced else [[line] for line in lines[start:] if line]
    spare = len(entries) - len(D66)
    if not above and (spare == 1 or (paragraphs and spare == len(paragraphs[0]) < 6)):
        above, entries = [line for entry in entries[:spare] for line in entry], entries[spare:]
        draft.notes.append(f"Took {quoted(above[:1])} as the title, which leaves 36 entries.")
    _read_above(draft, above)
    draft.rows = [Row(None, entry_of(_join(entry)), len(entry) > 1) for entry in entries]
    return draft


def _read_numbered(draft: Draft, lines: list[str]) -> None:
    leads = [leading_key(line) for line in lines]
    first = _first_row(leads)
    above = [line for line in lines[:first] if line]
    _read_above(draft, above)
    keys = [found.key for found in leads[first:] if found]
    numbering, times = numbering_of(keys), Counter(keys)
    # One or two numbers that no result has are words. Many are the keys of another die.
    ours = sum(not numbering.rows(key) for key in keys) <= max(2, len(keys) // 5)
    last = max(at for at, found in enumerate(leads) if found)
    rows: list[tuple[Key, list[str]]] = []
    covered: set[int] = set()
    furniture, repeats = [], set(above)
    for at in range(first, len(lines)):
        line, found = lines[at], leads[at]
        if not line or (line in repeats and not found):
            continue
        words = line[found.end :] if found else line
        # After a key alone on its line comes its entry, even one that starts with a number.
        awaited = bool(found and words and rows and not rows[-1][1] and times[found.key] > 1)
        if found and not awaited and not (rows and ours and _wraps(found.key, rows[-1][0], numbering, covered)):
            rows.append((found.key, [words] if words else []))
            covered.update(numbering.rows(found.key))
        elif rows[-1][1] and at > last and not lines[at - 1] and not line[0].islower():
            furniture += [line for line in lines[at:] if line]
            break
        elif rows[-1][1] and not words and line.isdigit():
            furniture.append(line)
        else:
            rows[-1][1].append(line)
    draft.rows = [Row(key, entry_of(_join(parts)), len(parts) > 1) for key, parts in rows]
    draft.leave_out("as page numbers or text after the table", furniture)


def _first_row(leads: list[Found | None]) -> int:
    """Where the rows start, past a title such as "36 bad omens" or a page number."""
    keyed = [(at, found.key) for at, found in enumerate(leads) if found]
    (first, key), rest = keyed[0], [key for _, key in keyed[1:]]
    if rest and key.second is None and key != rest[0]:
        numbering = numbering_of(rest)
        rows = numbering.rows(key)
        needless = not rows or any(rows[0] in numbering.rows(other) for other in rest)
        if needless and numbering.rows(rest[0])[:1] == range(1):
            return keyed[1][0]
    return first


def _wraps(key: Key, previous: Key, numbering: Numbering, covered: set[int]) -> bool:
    """Whether a number that starts a line belongs to the words of the entry before it."""
    if rows := numbering.rows(key):
        return covered.issuperset(rows) and key.first < previous.first and not key.is_pair
    # No result has this number. It is still a key if it carries on the count, as a d100's does.
    counts_on = key.second is not None or key.first == previous.last + 1
    return not counts_on and (numbering is not Numbering.D66 or bool(numbering.rows(previous)))


def _join(parts: list[str]) -> str:
    """A line that ends in a hyphen runs straight on."""
    return "".join(p if p[-1] == "-" and p[-2:-1].isalpha() else f"{p} " for p in parts).rstrip()
