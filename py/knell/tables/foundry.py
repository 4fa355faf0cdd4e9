"""Reads a RollTable exported from Foundry VTT."""

import re

from knell.groundwork.errors import Malformed
from knell.groundwork.packing import parse
from knell.tables.draft import Draft, Row, check_count
from knell.tables.entries import entry_of, quoted, tidy
from knell.tables.keys import Key, key_of
from knell.tables.markup import html_text

_JSON = re.compile(r'(?://.*\n\s*)?(?:\{\s*(?:["\'}/]|\w+ ?:|\Z)|\[\s*[{"\]])')
# A link to another document shows as its label: @UUID[Actor.x1]{The Ferryman}.
_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")
_FORMULA = re.compile(r"\(?1?d6\)?\*10\)?\+\(?1?d6\)?|\(?10\*1?d6\)?\+1?d6|1?d[36]6|")


def read_foundry(text: str) -> Draft | None:
    """None when the text is not JSON."""
    if not _JSON.match(text):
        return None
    table = parse(text, "This JSON")
    if isinstance(table, list) and len(table) == 1:
        table = table[0]
    results = table.get("results") if isinstance(table, dict) else None
    if not isinstance(table, dict) or not isinstance(results, list):
        raise Malformed(
            "This JSON is not one Foundry roll table: it has no list of “results”. "
            "In Foundry, right-click the table and choose Export Data."
        )
    check_count(len(results))
    formula = _field(table, "formula")
    draft = Draft("A Foundry VTT roll table", title=_field(table, "name"), heading=formula)
    if not _FORMULA.fullmatch(formula.replace(" ", "").lower()):
        draft.notes.append(f"Went by the rows' ranges, not by the formula {quoted([formula])}.")
    unranged, descriptions = [], []
    for result in results:
        fields = result if isinstance(result, dict) else {}
        # Up to version 12 a row has "text"; from 13, a name or a description or both.
        text, description = (html_text(_field(fields, name)) for name in ("text", "description"))
        words = _LINK.sub(r"\1", text or _field(fields, "name") or description)
        if description and _LINK.sub(r"\1", description) != words:
            descriptions.append(description)
        if key := _range(fields.get("range")):
            draft.rows.append(Row(key, entry_of(tidy(words))))
        else:
            unranged.append(words)
    draft.leave_out("for want of a range", unranged)
    draft.leave_out("the descriptions of rows that have a name", descriptions)
    return draft


def _field(fields: dict[str, object], name: str) -> str:
    value = fields.get(name)
    return tidy(value) if isinstance(value, str) else ""


def _range(ends: object) -> Key | None:
    match ends:
        case [int() | float() | str() as start, int() | float() | str() as end]:
            first, last = key_of(str(start)), key_of(str(end))
            if first and last:
                return first if first == last else Key(first.first, last.first)
    return None
