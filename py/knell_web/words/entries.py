"""Each kind of journal entry as a sentence."""

from collections.abc import Callable

from knell.state.clock import HITS_FROM
from knell.state.journal import Entry
from knell.state.plan import MINUTE
from knell_web.words.counts import counted, duration, signed

BEATS = {"scene": "Scene ends", "time": "Time passes", "rest": "Rest or travel", "objective": "Objective done"}
RESTS = {"short": "Short rest", "long": "Long rest", "recovery": "Recovery"}
EARNINGS = {"clue": "Acted on a clue", "intelligence": "Gathered intelligence", "defences": "Prepared defences"}
DEFLECTED = {"soften": "softened", "redirect": "redirected", "delay": "delayed"}

_BEAT_SENTENCES = {
    "scene": "A scene ends.",
    "time": "Time passes.",
    "rest": "The party rests or travels.",
    "objective": "A major objective is done.",
}
_AWAY = {"kept_playing": "the table kept playing", "break": "it was a break", "session_ended": "the session had ended"}
_FUSIONS = {
    "none": "they stay apart",
    "soft": "they interfere",
    "hard": "one swallows the other",
    "total": "they merge",
}


def twist_in_words(face: int) -> tuple[str, str]:
    if face <= 3:
        return "Obvious", "the first reading holds"
    return ("Other", "change the reading") if face <= 5 else ("Outlandish", "the reading was entirely wrong")


def margin_in_words(total: int, target: int) -> str:
    outcome = f"success by {total - target}" if total >= target else f"failure by {target - total}"
    return f"{signed(total)} against {target}, {'success, exactly' if total == target else outcome}"


def _stop(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def _name(entry: Entry, at: int = 0) -> str:
    return entry.names[at] if at < len(entry.names) else "A threat"


def _change(entry: Entry) -> str:
    return f"{signed(entry.before)} → {signed(entry.after)}"


def _moments(entry: Entry) -> str:
    return f"{_change(entry)} moments"


def _toll(entry: Entry) -> str:
    hits = [name for name, face in zip(entry.names, entry.faces, strict=False) if face >= HITS_FROM]
    lead = "The clock is advanced" if entry.how == "extra" else "The clock tolls"
    return f"{lead}: {_moments(entry)}." + (f" Hastened by: {_stop('; '.join(hits))}" if hits else "")


def _clock(entry: Entry) -> str:
    lead = {"doom": "A new beginning", "victory": "A greater Doom rises"}.get(entry.how, "The clock is set")
    return f"{lead}: {entry.text}, {counted(entry.after, 'moment')} away."


def _omen(entry: Entry) -> str:
    if entry.how == "crowded":
        return f"The clock has no room for another Omen, so {entry.text} adds none."
    return f"Omen {entry.how}: {entry.text}"


def _away(entry: Entry) -> str:
    answer = _AWAY.get(entry.how) or f"the table played {duration(entry.after * MINUTE)} of it"
    return f"The timer ran unseen for {duration(entry.before * MINUTE)}; {answer}."


def _session(entry: Entry) -> str:
    length = f" after {duration(entry.before * MINUTE)}" if entry.before else ""
    return f"Session {entry.session} ends{length}." + (
        f" Each hero has earned {entry.after} XP." if entry.after else ""
    )


def _rewind(entry: Entry) -> str:
    back = f" to {entry.names[0]}" if any(entry.names) else ""
    return f"Time rewinds{back}, restoring {counted(entry.after, 'moment')}. The price: {entry.text}"


def _clue(entry: Entry) -> str:
    rise = f" Doom Rating {_change(entry)}." if entry.before != entry.after else ""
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


_SENTENCES: dict[str, Callable[[Entry], str]] = {
    "began": lambda e: f"The story begins: {e.text}",
    "note": lambda e: e.text,
    "session": _session,
    "settings": lambda e: f"The campaign is renamed: {e.text}" if e.text else "The settings change.",
    "clock": _clock,
    "toll": _toll,
    "waived": lambda e: "A toll is waived.",
    "death": lambda e: f"{e.text or 'A hero'} dies: {_moments(e)}.",
    "rest": lambda e: f"{RESTS.get(e.how, 'A rest is cut short')}{f' for {e.text}' if e.text else ''}.",
    "moments": lambda e: f"{e.text or 'By the Guide’s hand'}: {_moments(e)}.",
    "omen": _omen,
    "time": lambda e: f"The next toll moves {duration(abs(e.after) * MINUTE)} {'later' if e.after > 0 else 'sooner'}.",
    "stopped": lambda e: f"Play had stopped {e.text} earlier{f': {_moments(e)}' if e.before != e.after else ''}.",
    "away": _away,
    "plan": lambda e: f"The plan changes{f': {_moments(e)}' if e.before != e.after else ''}.",
    "fitted": lambda e: f"The clock is fitted to the time left: {_moments(e)}{', softer' if e.how else ''}.",
    "doom": lambda e: f"The Doom arrives: {e.text}",
    "victory": lambda e: f"Victory, with {counted(e.after, 'moment')} to spare. Averted: {e.text}",
    "closed": lambda e: f"The story closes. {e.text}".strip(),
    "price": lambda e: f"A price is rolled. {e.text}",
    "rewind": _rewind,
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
    "earned": lambda e: f"{EARNINGS.get(e.how, 'Earned')}: {_change(e)} points.",
    "spent": _spent,
    "erupted": _erupted,
    "write_up": lambda e: f"The event of {_name(e)}.\n{e.text}",
    "twist": lambda e: f"{e.text}: {', '.join(twist_in_words(sum(e.faces)))}.",
    "response": lambda e: f"First response to {_name(e)}: {margin_in_words(e.after, e.before)}.",
    "primary": lambda e: f"{_name(e)} is now the primary threat.",
    "rating": lambda e: f"The Doom Rating of {_name(e)} is corrected: {_change(e)}.",
    "declined": lambda e: f"No fusion check for {_name(e)} and {_name(e, 1)}.",
    "fusion": lambda e: f"Fusion check for {_name(e)} and {_name(e, 1)}: {sum(e.faces)}, {_FUSIONS.get(e.how)}.",
    "soft": _soft,
    "hard": lambda e: f"Hard fusion: {_name(e)} swallows {_name(e, 1)}, and takes its clues.",
    "total": lambda e: f"Total fusion: {_name(e, 1)} and {_name(e, 2)} become {_stop(_name(e))}",
}


def sentence(entry: Entry) -> str:
    return _SENTENCES[entry.kind](entry)
