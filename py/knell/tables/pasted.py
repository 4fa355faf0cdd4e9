"""Reads text pasted from a PDF or a site: numbered lines that may wrap, or a bare list."""

from collections import Counter
from itertools import groupby

from knell.tables.draft import Draft, Row
from knell.tables.entries import entry_of, quoted
from knell.tables.headers import Role, role_of, title_of
from knell.tables.keys import Found, Key, Numbering, leading_key, numbering_of
from knell.tables.lines import plain_lines
from knell.tables.other_dice import DIE
from knell.tables.side_by_side import split_columns
from knell.tables.table import D66


def read_pasted(text: str) -> Draft:
    lines = plain_lines(text)
    keys = [found.key for line in lines if (found := leading_key(line))]
    # A few entries of a bare list may start with a number: "3 crows circle".
    numbering = numbering_of(keys)
    covered = {row for key in keys for row in numbering.rows(key)}
    written = sum(map(bool, lines))
    if not keys or (written >= len(D66) and len(keys) * 4 < written and len(covered) < 9):
        return _read_list(lines, titled=text.startswith("# "))
    draft = Draft("Numbered lines of text")
    cut = split_columns(lines)
    if len(cut) > len(lines):
        draft.notes.append("Split the lines into columns, as most hold more than one entry.")
    _read_numbered(draft, cut)
    if len(cut) > len(lines) and any(row.joined for row in draft.rows):
        draft.notes.append("Joined each wrapped line to the last column. Check that it belongs there.")
    return draft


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
        # "Key Notes" is all header words, yet it is an entry when the list would be short without it.
        header = not title_of(lines[at]) and (role_of(lines[at]) is Role.ENTRY or len(written) - passed > len(D66))
        if header or DIE.match(lines[at]):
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
    # A few repeated or impossible numbers are words. Many are a second table, or another die's keys.
    odd = len(keys) - sum(bool(numbering.rows(key)) for key in times)
    may_wrap = odd <= max(3, len(keys) // 3)
    last = max(at for at, found in enumerate(leads) if found)
    rows: list[tuple[Key, list[str]]] = []
    covered: set[int] = set()
    furniture, repeats = [], set(above)
    for at in range(first, len(lines)):
        line, found = lines[at], leads[at]
        if not line:
            continue
        words = line[found.end :] if found else line
        # After a key alone on its line comes its entry, even one that starts with a number.
        awaited = bool(found and words and rows and not rows[-1][1] and times[found.key] > 1)
        if found and not awaited and not (rows and may_wrap and _wraps(found.key, rows[-1][0], numbering, covered)):
            rows.append((found.key, [words] if words else []))
            covered.update(numbering.rows(found.key))
        elif rows[-1][1] and at > last and not lines[at - 1] and not line[0].islower():
            furniture += [line for line in lines[at:] if line]
            break
        elif rows[-1][1] and (line.isdigit() or line in repeats):
            furniture.append(line)
        else:
            rows[-1][1].append(line)
    if _deal_out([parts for _, parts in rows]):
        draft.notes.append("The numbers came first and the entries after them. Matched them in order.")
    draft.rows = [Row(key, entry_of(_join(parts)), len(parts) > 1) for key, parts in rows]
    draft.leave_out("as a page's number, header or footer", furniture)


def _deal_out(entries: list[list[str]]) -> bool:
    """Some PDFs copy a whole column of numbers, then the whole column of entries beside it."""
    start, dealt = 0, False
    for at, lines in enumerate(entries):
        if len(lines) == at + 1 - start >= 6:
            for entry, line in zip(entries[start : at + 1], list(lines), strict=True):
                entry[:] = [line]
            dealt = True
        if lines:
            start = at + 1
    return dealt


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
    counts_on = key.first == previous.last + 1 or (key.second is not None and numbering is not Numbering.D66)
    return not counts_on and (numbering is not Numbering.D66 or bool(numbering.rows(previous)))


def _join(parts: list[str]) -> str:
    """A line that ends in a hyphen runs straight on."""
    return "".join(p if p[-1] == "-" and p[-2:-1].isalpha() else f"{p} " for p in parts).rstrip()
