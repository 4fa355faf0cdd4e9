"""Each thing that a chronicle tells, as Markdown."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from knell.clock.building import doom_named
from knell.projections.chronicle import Standing
from knell.projections.chronicle_matter import Happening, Matter, Outbreak, Portent, Sign, Written
from knell.projections.chronicle_record import STORY, is_among
from knell.state.clock import HITS_FROM
from knell.state.journal import Entry
from knell_web.story.chronicle_markup import as_written, joined, lines, listed, paragraphs, quoted, text
from knell_web.story.roll_words import roll_in_words
from knell_web.story.words import sentence
from knell_web.threats.words import QUESTIONS, margin_in_words, quiet_in_words, twist_in_words
from knell_web.ui.counts import counted, signed
from knell_web.ui.plain_text import with_stop


class Block(NamedTuple):
    """`look` says how the preview sets it."""

    look: str
    markdown: str


_UNNAMED = doom_named("")
_DEFLECTED = {"soften": "The blow is softened.", "redirect": "It is turned aside, and falls elsewhere."}
_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times", 5: " five times", 6: " six times"}


def _name(entry: Entry, at: int = 0) -> str:
    return "".join(entry.names[at : at + 1]) or "A threat"


def _left(moments: int) -> str:
    return {0: "No moment is left.", 1: "One moment is left."}.get(moments, f"{moments} moments are left.")


def _moments(entry: Entry) -> str:
    count = abs(entry.after - entry.before)
    if entry.after > entry.before:
        change = "A moment is won back." if count == 1 else f"{count} moments are won back."
    else:
        change = "A moment is lost." if count == 1 else f"{count} moments are lost."
    return " ".join(filter(None, (entry.text and with_stop(entry.text), change, _left(entry.after))))


def _clock(entry: Entry) -> str:
    lead = {"doom": "A new Doom is coming", "victory": "A greater Doom rises"}.get(entry.how, "The Doom is coming")
    coming = f"{lead}." if entry.text == _UNNAMED else f"{lead}: {with_stop(entry.text)}"
    return f"{coming} It is {counted(entry.after, 'moment')} away."


def _omen(entry: Entry) -> str:
    lead = {
        "added": "A new Omen",
        "revealed": "An Omen comes to light",
        "worsened": "An Omen worsens",
        "resolved": "An Omen is resolved",
    }.get(entry.how, "An Omen returns")
    return f"{lead}: {with_stop(_name(entry))}"


def _doom(entry: Entry) -> str:
    return "The Doom arrives." if entry.text == _UNNAMED else f"The Doom arrives: {with_stop(entry.text)}"


def _threats_in_words(entries: Sequence[Entry]) -> str:
    one, several = (
        ("A threat stirs", "Threats stir") if entries[0].how == "started" else ("A threat fades", "Threats fade")
    )
    return f"{several if entries[1:] else one}: {with_stop('; '.join(map(_name, entries)))}"


# The journal's own sentence serves for any other kind.
_TOLD: dict[str, Callable[[Entry], str]] = {
    "clock": _clock,
    "death": lambda e: f"{e.text or 'A hero'} dies.",
    "moments": _moments,
    "omen": _omen,
    "doom": _doom,
    "victory": lambda e: f"The Doom is beaten, with {counted(e.after, 'moment')} to spare.",
    "engine": lambda e: _threats_in_words([e]),
    "response": lambda e: f"First response: {margin_in_words(e.after, e.before)}.",
    "quiet": quiet_in_words,
    "veil": lambda e: "Behind the veil, something may have changed." if e.how == "fusion" else sentence(e),
    "soft": lambda _: "Two threats get in each other’s way.",
    "hard": lambda e: f"One threat swallows another. “{_name(e, 1)}” is now part of “{_name(e)}”.",
    "total": lambda e: f"“{_name(e, 1)}” and “{_name(e, 2)}” become something worse: {with_stop(_name(e))}",
}
_MILESTONES = frozenset(("clock", "death", "doom", "victory", "rewind", "hard", "total"))


def _tolls_in_words(tolls: Sequence[Entry]) -> str:
    hits = [name for each in tolls for name, face in zip(each.names, each.faces, strict=True) if face >= HITS_FROM]
    hastened = f" Hastened by: {with_stop('; '.join(dict.fromkeys(hits)))}" if hits else ""
    return f"The clock tolls{_TIMES.get(len(tolls), f' {len(tolls)} times')}.{hastened} {_left(tolls[-1].after)}"


def in_a_sentence(matter: Matter) -> str:
    """Plain text, without the words that were typed on it."""
    if isinstance(matter, Written):
        return matter.text
    if isinstance(matter, Sign):
        return f"A clue: {with_stop(matter.words)}"
    if isinstance(matter, Outbreak):
        return f"The eruption: {matter.name}" if matter.name else "The eruption"
    return _TOLD.get(matter.entry.kind, sentence)(matter.entry)


def standing_in_words(standing: Standing) -> list[str]:
    told = [
        f"“{name}” is at Doom Rating {signed(rating)}, with {counted(clues, 'clue')}."
        for name, rating, clues in standing.threats
    ]
    if standing.ownerless is not None:
        clues = f", and has left {counted(standing.ownerless, 'clue')}" if standing.ownerless else ""
        told.append(f"Something is still coming{clues}.")
    if standing.moments_left is not None:
        told.append(f"The Doom is {counted(standing.moments_left, 'moment')} away.")
    if standing.omens:
        told.append(f"Still unresolved: {with_stop('; '.join(standing.omens))}")
    return told


def _aside(words: str) -> Block:
    return Block("aside", f"*{text(words)}*")


def _roll(*parts: str) -> Block:
    return Block("roll", quoted(" ".join(filter(None, parts))))


def _faces(faces: Sequence[int]) -> str:
    return f"({', '.join(map(str, faces))})" if faces else ""


def _desk_roll(entry: Entry) -> Block:
    asked, result = roll_in_words(entry)
    faces = entry.roll.faces if entry.roll and len(entry.roll.faces) > 1 and entry.how == "dice" else ()
    return _roll(text(asked), text(result) and f"**{text(result)}**", _faces(faces))


def run_of(matter: Matter) -> str:
    """Neighbours with the same answer here, if it is not empty, are told in one breath."""
    if not isinstance(matter, Happening):
        return ""
    return {"toll": "toll", "engine": matter.entry.how}.get(matter.entry.kind, "")


def in_one_breath(entries: Sequence[Entry], *, rolls: bool) -> Iterator[Block]:
    if entries[0].kind == "engine":
        yield _aside(_threats_in_words(entries))
    elif not rolls:
        yield _aside(_tolls_in_words(entries))
    else:
        for toll in entries:
            dice = zip(toll.names, toll.faces, strict=True)
            yield _aside(_tolls_in_words([toll]))
            if toll.faces:
                yield _roll(" · ".join(f"{text(name)} **{face}**" for name, face in dice))


def _portent(omen: Portent) -> str:
    secret = " (secret)" if omen.secret else ""
    for_guide = paragraphs(omen.for_guide) and f"*For the Guide:* {paragraphs(omen.for_guide)}"
    return lines(f"**{text(omen.name)}**{secret}", paragraphs(omen.for_players), for_guide)


def _happening(told: Happening, heading: str, *, rolls: bool) -> Iterator[Block]:
    entry = told.entry
    if entry.kind == "roll":
        yield _desk_roll(entry)
    elif entry.kind == "closed":
        yield Block("heading", f"{heading} The story closes")
        yield Block("words", as_written(entry.text))
    elif entry.kind in ("earned", "spent") or not is_among(entry, STORY):
        if rolls:
            yield _roll(text(in_a_sentence(told)))
        if (entry.kind, entry.text) == ("spent", "delay"):
            yield _aside("The blow does not fall. Not yet.")
    elif entry.kind in _MILESTONES:
        yield Block("milestone", f"**{text(in_a_sentence(told))}**")
    else:
        yield _aside(in_a_sentence(told))
    yield Block("words", as_written(told.line))
    if entry.kind == "clock" and told.omens:
        yield Block("list", joined("Its Omens:", listed([_portent(omen) for omen in told.omens])))
    elif entry.kind == "omen":
        yield Block("words", paragraphs(entry.text))
        for omen in told.omens:
            yield Block("words", paragraphs(omen.for_players))
            yield Block("words private", paragraphs(omen.for_guide))


def _sign(sign: Sign, *, owners: bool) -> Block:
    marks = [text(sign.owner) if owners else "", "an echo" if sign.echo else ""]
    said = ", ".join(filter(None, marks))
    lead = f"**{text(sign.words)}**" + (f" ({said})" if said else "")
    return Block("clue", quoted(joined(lead, as_written(sign.reading))))


def _turned(sign: Sign, *, rolls: bool) -> str:
    dice = [sign.twist and twist_in_words(sign.twist)[0], sign.spark and f"spark: {text(sign.spark)}"]
    marks = [sign.owner and f"from {text(sign.owner)}", *(dice if rolls else ())]
    said = ", ".join(each for each in marks if each)
    reading, truth = as_written(sign.reading), as_written(sign.truth)
    return lines(
        f"**{text(sign.words)}**" + (f" ({said})" if said else ""),
        reading and (f"*At first:* {reading}" if truth else reading),
        truth and f"*In truth:* {truth}",
    )


def _outbreak(told: Outbreak, heading: str, *, rolls: bool) -> Iterator[Block]:
    yield Block("heading eruption", f"{heading} {text(in_a_sentence(told))}")
    if told.unveiled_as:
        yield _aside(f"The veil lifts on something {told.unveiled_as}.")
    if told.signs:
        lead = "These clues were its own:" if told.unveiled_as else "The clues that led here:"
        yield Block("list", joined(lead, listed([_turned(sign, rolls=rolls) for sign in told.signs])))
    if told.not_its_own:
        yield _aside(f"Something else left the rest: {with_stop('; '.join(told.not_its_own))}")
    if told.deflected in _DEFLECTED:
        yield _aside(_DEFLECTED[told.deflected])
    for asked, answer in told.answers:
        yield Block("list", f"**{QUESTIONS[asked]}:** {as_written(answer)}")
    yield Block("words", as_written(told.account))


def blocks_of(matter: Matter, heading: str, *, rolls: bool, owners: bool) -> Iterator[Block]:
    """Some may be empty. `heading` is the mark for a heading within a scene."""
    if isinstance(matter, Written):
        yield Block("words private" if matter.private else "words", as_written(matter.text))
    elif isinstance(matter, Sign):
        yield _sign(matter, owners=owners)
    elif isinstance(matter, Outbreak):
        yield from _outbreak(matter, heading, rolls=rolls)
    else:
        yield from _happening(matter, heading, rolls=rolls)
