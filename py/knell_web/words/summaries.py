"""A campaign or a preset, in one line."""

from knell.formats.saves import Summary
from knell.state.preset import Preset
from knell_web.words.counts import ago, counted

_PHASES = {"doom": "The Doom has come", "victory": "Victory", "closed": "The story is told"}


def standing(summary: Summary, now: int) -> str:
    facts = (
        _PHASES.get(summary.phase) or (summary.phase and f"{counted(summary.moments_left, 'moment')} left"),
        summary.threats and counted(summary.threats, "threat"),
        summary.session > 1 and f"session {summary.session}",
        f"played {ago(summary.last_played, now)}",
    )
    return " · ".join(fact for fact in facts if fact)


def kind_of(preset: Preset) -> str:
    if preset.clock is None:
        return "Solo arc"
    kind = {"one_shot": "One-shot", "series": "Mini-series", "campaign": "Campaign"}[preset.clock.plan.span]
    return f"{kind} with threats" if preset.engines else kind
