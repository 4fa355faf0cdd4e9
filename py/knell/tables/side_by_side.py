"""Cuts apart the lines of a table that was printed in two or more columns."""

from collections import Counter
from itertools import pairwise

from knell.tables.draft import check_count
from knell.tables.keys import Found, Numbering, keys_in, leading_key, numbering_of
from knell.tables.table import D66

# Enough for a whole table that has lost its line breaks.
_WIDEST = 8_000


def split_columns(lines: list[str]) -> list[str]:
    """One entry to a line, if most numbered lines hold several; otherwise the same lines."""
    leads = {at: found.key for at, line in enumerate(lines) if (found := leading_key(line))}
    if not leads:
        return lines
    numbering = numbering_of(list(leads.values()))
    covered = {row for key in leads.values() for row in numbering.rows(key)}
    if len(covered) == len(D66) and all(map(numbering.rows, leads.values())):
        return lines

    def is_key(found: Found, at: int) -> bool:
        # A number in an entry's words is mostly one that heads another line, or no key at all.
        if not found.start or found.end == len(lines[at]):
            return False
        rows = numbering.rows(found.key)
        if not rows:
            return numbering is Numbering.IN_ORDER and found.key.last <= 100
        return found.key.first >= leads[at].first and rows[0] not in covered

    inner = {at: [found for found in keys_in(lines[at][:_WIDEST]) if is_key(found, at)] for at in leads}
    times = Counter(found.key for row in inner.values() for found in row)
    if min(sum(map(bool, inner.values())), len(times)) * 2 <= len(leads):
        return lines
    usual = Counter(len(row) for row in inner.values() if row).most_common(1)[0][0]
    cut: list[str] = []
    for at, line in enumerate(lines):
        row = inner.get(at, [])
        if len(row) > usual:
            row = [found for found in row if times[found.key] == 1]
        edges = [0, *(found.start for found in row), len(line)]
        cut += [line[start:stop].strip() for start, stop in pairwise(edges)]
    check_count(len(cut))
    return cut
