"""The journal as a Markdown story. Bookkeeping is left out, and readings and events appear as they now stand."""

from itertools import groupby

from knell.game.campaign import Story
from knell.groundwork.markdown import escape
from knell.state.clock import Clock
from knell.state.journal import Entry
from knell.state.threats import Clue, Engine
from knell_web.shell.app import App
from knell_web.shell.common import copy_text
from knell_web.story.words import sentence
from knell_web.threats.words import twist_in_words
from knell_web.ui.counts import date
from knell_web.ui.plain_text import file_name

_UNTOLD = {
    "began", "settings", "time", "away", "plan", "fitted", "waived", "price", "passed", "skipped", "reading", "earned",
    "write_up", "twist", "primary", "rating", "declined", "fusion",
}  # fmt: skip
_MILESTONES = {"clock", "doom", "victory", "rewind", "total", "hard", "death"}


def _paragraphs(text: str, prefix: str = "") -> list[str]:
    lines = [f"{prefix}{escape(line)}" for line in text.splitlines() if line.strip()]
    return [f"\n{prefix.strip()}\n".join(lines)] if lines else []


def _clue_line(clue: Clue) -> str:
    prompts = ", ".join(filter(None, (clue.nature, clue.subject, clue.aspect)))
    parts = (
        clue.reading and f"First read as: {escape(clue.reading)}",
        prompts and f"({prompts})",
        clue.twist and f"{twist_in_words(clue.twist)[0]}.",
        clue.final_reading and f"In truth: {escape(clue.final_reading)}",
    )
    return " — ".join((f"- **{escape(clue.words)}**", *(part for part in parts if part)))


def _event(entry: Entry, engine: Engine | None) -> list[str]:
    blocks = [f"### {escape(sentence(entry)).removesuffix('.')}"]
    if engine and engine.event:
        answers = engine.event.answers.items()
        blocks += [f"**{name.title()}:** {escape(text)}" for name, text in answers if text.strip()]
        if engine.clues:
            blocks += ["The clues that led here:", "\n".join(map(_clue_line, engine.clues))]
    return blocks


def _omens(clock: Clock) -> list[str]:
    named = [(f"- **{escape(omen.name)}**", escape(omen.description)) for omen in clock.omens if not omen.arisen]
    return ["Its Omens:", "\n".join(" — ".join(filter(None, parts)) for parts in named)] if named else []


def _told(entry: Entry, clock: Clock | None, engines: dict[int, Engine], clues: dict[int, Clue]) -> list[str]:
    if entry.kind in _UNTOLD or (entry.kind == "spent" and entry.how != "deflect"):
        return []
    if entry.kind == "clock" and clock and entry.id > clock.id:
        return [f"**{escape(sentence(entry))}**", *_omens(clock)]
    if entry.kind == "note":
        return _paragraphs(entry.text)
    if entry.kind == "erupted":
        return _event(entry, engines.get(entry.threats[0]) if entry.threats else None)
    if entry.kind == "closed":
        return ["### The story closes", *_paragraphs(entry.text)]
    if entry.kind == "clue" and (clue := clues.get(entry.clue)):
        reading = f" {escape(clue.reading)}" if clue.reading else ""
        return [f"> **{escape(clue.words)}** ({escape(clue.origin_name)}{', an echo' * clue.echo}).{reading}"]
    told = escape(sentence(entry))
    return [f"**{told}**" if entry.kind in _MILESTONES else f"*{told}*"]


def chronicle(story: Story) -> str:
    engines = {engine.id: engine for engine in (*story.threats.spent, *story.threats.live)}
    clues = {clue.id: clue for engine in engines.values() for clue in engine.clues}
    blocks = [f"# {escape(story.about.name)}", *_paragraphs(story.about.premise, "> ")]
    for session, group in groupby(story.journal, key=lambda entry: entry.session):
        entries = list(group)
        blocks.append(f"## Session {session}, {date(entries[0].at)}")
        blocks += [block for entry in entries for block in _told(entry, story.clock, engines, clues)]
    return "\n\n".join(blocks) + "\n"


def export_chronicle(app: App) -> None:
    story = app.campaign.story
    app.device.sharing.save_file(file_name(story.about.name, "chronicle.md"), chronicle(story))


def copy_chronicle(app: App) -> None:
    failed = "This browser would not copy it. Export it instead."
    copy_text(app, chronicle(app.campaign.story), "The chronicle is copied.", failed)
