"""A clock's set-up, to and from a form."""

from knell.groundwork import limits
from knell.groundwork.typed_numbers import length_in_words
from knell.state.clock_setup import ClockSetup, OmenSetup
from knell.state.plan import Plan
from knell_web.clock.pacing import WISH
from knell_web.ui.reader import Reader, Values

PLAN_FIELDS = frozenset(("sessions", "length", "moments", "interval"))


def plan_values(plan: Plan) -> Values:
    return {"sessions": str(plan.sessions), "length": length_in_words(plan.minutes)}


def plan_from(form: Reader) -> Plan:
    sessions = form.number("sessions", "the number of sessions", 1, limits.SESSIONS, 1)
    minutes = form.length("length", Plan.minutes)
    plan = Plan(sessions, minutes)
    if plan.span == "campaign":
        form.errors.pop("length", None)  # It counts for nothing there, and is not shown.
    return plan


def omen_values(key: int, omen: OmenSetup) -> Values:
    return {f"omen-{key}-{part}": getattr(omen, part) for part in ("name", "description", "secret")}


def clock_values(setup: ClockSetup) -> Values:
    """Rows have keys of their own, so that removing one leaves the others' fields alone."""
    values = (
        plan_values(setup.plan)
        | WISH
        | {
            "doom": setup.doom,
            "moments": str(setup.moments or ""),
            "interval": length_in_words(setup.interval) if setup.interval else "",
            "softer": setup.softer,
            "resolving": "never",
            "omens": list(range(1, len(setup.omens) + 1)),
            "last_key": str(len(setup.omens)),
        }
    )
    for key, omen in enumerate(setup.omens, 1):
        values |= omen_values(key, omen)
    return values


def clock_from(form: Reader) -> ClockSetup:
    plan = plan_from(form)
    omens = tuple(
        OmenSetup(form.text(f"omen-{key}-name"), form.prose(f"omen-{key}-description"), form.flag(f"omen-{key}-secret"))
        for key in form.chosen("omens")
    )
    return ClockSetup(
        doom=form.text("doom"),
        plan=plan,
        moments=form.number("moments", "the number of moments", 1, limits.MOMENTS, None),
        interval=form.length("interval", None, "minutes") if plan.interval else None,
        softer=form.flag("softer"),
        omens=omens,
    )
