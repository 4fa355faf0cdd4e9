"""Reads a clue table in whatever form a player brings it."""

import re

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import NAME, TABLE_INPUT
from knell.tables.delimited import read_delimited
from knell.tables.draft import Draft
from knell.tables.entries import Entry, listed, tidy
from knell.tables.foundry import read_foundry
from knell.tables.keys import Key, Numbering, numbering_of
from knell.tables.markdown_table import read_markdown
from knell.tables.other_dice import check_keys, check_unnumbered
from knell.tables.pasted import read_pasted
from knell.tables.reading import Reading
from knell.tables.table import D66

_FENCE = re.compile(r"^(?:```|~~~)[\w ]*$", re.MULTILINE)
_NUMBERING_NOTES = {
    Numbering.PAIRS: "Read the numbers as pairs of dice: 1-1 is 11, and 6-6 is 66.",
    Numbering.IN_ORDER: "Read the numbers as 1 to 36, and gave them the results 11 to 66 in order.",
}


def decode_file(data: bytes) -> str:
    """The text of a table's file."""
    _check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Malformed(
            "This file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”), "
            "or copy the table and paste it."
        ) from None


def read_table(text: str, name: str = "") -> Reading:
    """Reads a table for a preview. `name` serves when the text gives none.

    Raises Malformed when there is nothing to preview.
    """
    _check_size(len(text))
    _check_size(len(text.encode(errors="replace")))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Leading tabs stay: they are empty cells.
    text = _FENCE.sub("", text).lstrip("\n ")
    if not text.strip():
        raise Malformed("There is nothing here to read. Paste a table or choose a file.")
    draft = read_foundry(text.lstrip()) or read_markdown(text) or read_delimited(text) or read_pasted(text)
    return _place(draft, draft.title or tidy(name))


def _check_size(size: int) -> None:
    if size > TABLE_INPUT:
        raise Malformed("This is over 1 MB, far more than a clue table. Bring the table alone.")


def _place(draft: Draft, name: str) -> Reading:
    """Gives each row to the results that its key covers."""
    if not any(row.entry.text for row in draft.rows):
        raise Malformed(" ".join(["Found no entries to read.", *draft.notes]))
    keys, numbering = _keys(draft)
    candidates: list[list[Entry]] = [[] for _ in D66]
    joined: set[int] = set()
    strays = []
    for key, row in zip(keys, draft.rows, strict=True):
        indexes = numbering.rows(key)
        if not indexes:
            strays.append(f"{key} {row.entry.text}".rstrip())
        for index in indexes if row.entry.text else ():
            candidates[index].append(row.entry)
            if row.joined:
                joined.add(D66[index])
    draft.leave_out("because no result has that number", strays)
    if not any(candidates):
        raise Malformed(" ".join(["Found no d66 results.", *draft.notes]))
    _note_phrases(draft, candidates)
    if len(name) > NAME:
        draft.notes.append(f"Cut the name to {NAME} characters.")
    return Reading(
        name=name[:NAME].rstrip(),
        kind=draft.kind,
        candidates=tuple(map(tuple, candidates)),
        joined=tuple(sorted(joined)),
        notes=tuple(draft.notes),
    )


def _keys(draft: Draft) -> tuple[list[Key], Numbering]:
    keys = [row.key for row in draft.rows if row.key]
    if not keys:
        check_unnumbered(len(draft.rows), draft.heading)
        draft.notes.append("The entries have no numbers, so they take the results in order.")
        return [Key(roll) for roll in D66[: len(draft.rows)]], Numbering.D66
    numbering = numbering_of(keys)
    check_keys(keys, numbering, draft.heading)
    if numbering in _NUMBERING_NOTES:
        draft.notes.append(_NUMBERING_NOTES[numbering])
    return keys, numbering


def _note_phrases(draft: Draft, candidates: list[list[Entry]]) -> None:
    """A few phrases among pairs are easy to miss, and they cost the table its split rolls."""
    verbs = {roll: found[0].verb for roll, found in zip(D66, candidates, strict=True) if found}
    phrases = [roll for roll, verb in verbs.items() if not verb]
    if 0 < len(phrases) * 2 < len(verbs):
        draft.notes.append(f"Kept {listed(phrases)} whole, with no verb. Split rolls need a verb in every row.")
