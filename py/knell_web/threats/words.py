"""The threats in words, and each of their journal entries as a sentence."""

from knell.engines.beats import Beat
from knell.engines.points import Earning
from knell.state.journal import Entry
from knell.state.pace import Pace
from knell_web.ui.counts import counted, signed
from knell_web.ui.entries import Sentences, change_in
from knell_web.ui.plain_text import with_stop

BEATS: dict[Beat, str] = {
    "scene": "Scene ends",
    "time": "Time passes",
    "rest": "Rest or travel",
    "objective": "Objective done",
}
EARNINGS: dict[Earning, str] = {
    "clue": "Acted on a clue",
    "intelligence": "Gathered intelligence",
    "defences": "Prepared defences",
}
_EARNED = {str(how): words for how, words in EARNINGS.items()}
DEFLECTED = {"soften": "softened", "redirect": "redirected", "delay": "delayed"}
_BEAT_SENTENCES = {
    "scene": "A scene ends.",
    "time": "Time passes.",
    "rest": "The party rests or travels.",
    "objective": "A major objective is done.",
}
_FUSIONS = {
    "none": "they stay apart",
    "soft": "they interfere",
    "hard": "one swallows the other",
    "total": "they merge",
}


def pace_in_words(pace: Pace) -> str:
    each = "clue" if pace.successes_per_rise == 1 else counted(pace.successes_per_rise, "clue")
    return (
        f"{pace.dice}d{pace.sides} against a Doom Rating that starts at {signed(pace.start)} "
        f"and rises by {pace.rise} every {each}, to {signed(pace.ceiling)} at most"
    )


def twist_in_words(face: int) -> tuple[str, str]:
    if face <= 3:
        return "Obvious", "the first reading holds"
    return ("Other", "change the reading") if face <= 5 else ("Outlandish", "the reading was entirely wrong")


def margin_in_words(total: int, target: int) -> str:
    outcome = f"success by {total - target}" if total >= target else f"failure by {target - total}"
    return f"{signed(total)} against {target}, {'success, exactly' if total == target else outcome}"


def _name(entry: Entry, at: int = 0) -> str:
    return entry.names[at] if at < len(entry.names) else "A threat"


def _clue(entry: Entry) -> str:
    rise = f" Doom Rating {change_in(entry)}." if entry.before != entry.after else ""
    return f"Clue for {_name(entry)}: {entry.text}{' (an echo)' if entry.how else ''}.{rise}"


def _spent(entry: Entry) -> str:
    effect = {
        "shift": f"the check moves from {_name(entry)} to {_name(entry, 1)}",
        "ease": f"the check on {_name(entry)} is 1 easier",
        "foresee": f"the check on {_name(entry)} passes unrolled",
        "deflect": f"{_name(entry)} is {DEFLECTED.get(entry.text, 'turned')}",
        "advantage": f"three dice for the response to {_name(entry)}",
    }.get(entry.how, "")
    return f"{entry.how.title()}, for {counted(entry.before - entry.after, 'point')}: {effect}."


def _engine(entry: Entry) -> str:
    if entry.how == "started":
        return f"A threat stirs: {_name(entry)}, at Doom Rating {signed(entry.after)}."
    return f"Threat {entry.how}: {_name(entry)}"


def _erupted(entry: Entry) -> str:
    how = f", {DEFLECTED.get(entry.how, 'turned')}," if entry.how else ""
    return f"{_name(entry)} erupts{how} after {counted(entry.after, 'clue')}."


def _soft(entry: Entry) -> str:
    names = " and ".join(entry.names)
    effect = f"Doom Rating falls by 1 for {names}" if entry.how == "weaker" else f"spends on {names} cost 1 more"
    return f"Soft fusion: {effect}."


def _check(entry: Entry) -> str:
    return f"Check {entry.kind} for {_name(entry)}: {sum(entry.faces)} against {signed(entry.before)}."


THREAT_SENTENCES: Sentences = {
    "engine": _engine,
    "arc": lambda e: f"Arc {e.text} begins, with {counted(e.after, 'Countermeasure Point')}.",
    "beat": lambda e: _BEAT_SENTENCES.get(e.how, "A beat."),
    "pressure": lambda e: (
        f"{'A reckless act provokes' if e.how == 'reckless' else 'Preparations hold off'} {_name(e)}."
    ),
    "skipped": lambda e: f"The check on {_name(e)} is skipped.",
    "passed": _check,
    "failed": _check,
    "clue": _clue,
    "reading": lambda e: f"{'Final' if e.how else 'First'} reading of {e.text}",
    "earned": lambda e: f"{_EARNED.get(e.how, 'Earned')}: {change_in(e)} points.",
    "spent": _spent,
    "erupted": _erupted,
    "write_up": lambda e: f"The event of {_name(e)}.\n{e.text}",
    "twist": lambda e: f"{e.text}: {', '.join(twist_in_words(sum(e.faces)))}.",
    "response": lambda e: f"First response to {_name(e)}: {margin_in_words(e.after, e.before)}.",
    "primary": lambda e: f"{_name(e)} is now the primary threat.",
    "rating": lambda e: f"The Doom Rating of {_name(e)} is corrected: {change_in(e)}.",
    "declined": lambda e: f"No fusion check for {_name(e)} and {_name(e, 1)}.",
    "fusion": lambda e: f"Fusion check for {_name(e)} and {_name(e, 1)}: {sum(e.faces)}, {_FUSIONS.get(e.how)}.",
    "soft": _soft,
    "hard": lambda e: f"Hard fusion: {_name(e)} swallows {_name(e, 1)}, and takes its clues.",
    "total": lambda e: f"Total fusion: {_name(e, 1)} and {_name(e, 2)} become {with_stop(_name(e))}",
}
