"""Show when the Doom is likely to arrive, for a plan and a number of Omens, or when a veiled arc erupts."""

import argparse
import json
from collections.abc import Iterator
from itertools import accumulate

from knell.groundwork import limits
from knell.groundwork.errors import Malformed
from knell.groundwork.typed_numbers import length_in_words, read_length, read_number
from knell.odds.chance import Chance, percent
from knell.odds.clock import RESOLVING, doom_odds, schedule
from knell.odds.distribution import Odds
from knell.odds.veil import eruption_at_beat, veiled_odds
from knell.state.plan import Plan

_BAR = 30
_ROWS = 20
_BEATS = 25
_CLOCK = {"sessions": "1", "omens": "3", "softer": False, "resolve": "never"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sessions", metavar="N", help=f"1 to {limits.SESSIONS} (default: 1)")
    parser.add_argument(
        "--hours", metavar="LENGTH", help="of each session, such as 4, 3.5 or 3:30; not needed for 4 or more sessions"
    )
    parser.add_argument("--omens", metavar="N", help=f"in play, 0 to {limits.OMENS} (default: 3)")
    parser.add_argument("--softer", action="store_true", help="the Omens take one moment at most per advance")
    parser.add_argument("--resolve", choices=list(RESOLVING), help="how fast heroes resolve Omens (default: never)")
    parser.add_argument("--veiled", action="store_true", help="show the odds of a veiled arc instead of a clock's")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a chart")


def run(args: argparse.Namespace) -> int:
    given = {name: value for name in (*_CLOCK, "hours") if (value := getattr(args, name)) not in (None, False)}
    if not args.veiled:
        return _clock(argparse.Namespace(**vars(args) | _CLOCK | given))
    if given:
        raise Malformed(f"A veiled arc has no clock, so --veiled does not go with --{min(given)}.")
    return _veiled(as_json=args.json)


def _veiled(*, as_json: bool) -> int:
    odds, by_beat = veiled_odds(), eruption_at_beat(_BEATS)
    if as_json:
        figures = {
            "mean_beats": odds.mean_beats,
            "mean_clues": odds.mean_clues,
            "mean_own_clues": odds.mean_own_clues,
            "three_to_six_own": odds.three_to_six_own,
            "eruption_at_beat": by_beat,
        }
        print(json.dumps(figures, indent=2, default=float))
        return 0
    print("A veiled arc, as far as its first eruption, with no points spent.\n")
    print(f"Mean beats: {float(odds.mean_beats):.2f}")
    print(f"Mean clues seen: {float(odds.mean_clues):.2f}")
    print(f"Mean clues that are its own: {float(odds.mean_own_clues):.2f}")
    print(f"Three to six of its own: {float(odds.three_to_six_own):.1%}\n")
    print("Beat  Chance  By then")
    for (beat, chance), so_far in zip(by_beat.items(), accumulate(by_beat.values()), strict=True):
        now, by_then = (percent(Chance(*each.as_integer_ratio())) for each in (chance, so_far))
        print(f"{beat:>4}  {now:>6}  {by_then:>7}  {'#' * round(_BAR * chance / max(by_beat.values()))}".rstrip())
    return 0


def _clock(args: argparse.Namespace) -> int:
    plan = _read_plan(args.sessions, args.hours)
    omens = read_number(args.omens, "the number of Omens", 0, limits.OMENS)
    odds = doom_odds(plan.moments, omens, args.softer, schedule(args.resolve, omens, plan.advances))
    if args.json:
        figures = {
            "moments": plan.moments,
            "planned_advances": plan.advances,
            "mean_advances": odds.mean,
            "doom_within_plan": float(odds.at_most(plan.advances)),
            "doom_at_advance": {n: float(odds.exactly(n)) for n in range(plan.moments + 1) if odds.exactly(n)},
        }
        print(json.dumps(figures, indent=2))
        return 0
    when = f"every {length_in_words(plan.interval)}" if plan.interval else "at the end of each session"
    print(f"{_counted(plan.moments, 'moment')}, {_counted(omens, 'Omen')}{', softer' if args.softer else ''}.")
    print(f"The clock advances {when}: {_counted(plan.advances, 'advance')} in the plan.")
    if omens:
        label = RESOLVING[args.resolve].lower()
        print("No Omen is resolved." if args.resolve == "never" else f"Omens are resolved {label}.")
    print(f"\nMean advances to the Doom: {odds.mean:.2f}")
    print(f"Doom within the plan: {percent(odds.at_most(plan.advances))}")
    print(f"Doom before the plan's last advance: {percent(odds.at_most(plan.advances - 1))}\n")
    print("\n".join(_chart(odds, plan)))
    return 0


def _read_plan(sessions: str, hours: str | None) -> Plan:
    plan = Plan(read_number(sessions, "the number of sessions", 1, limits.SESSIONS))
    if hours is not None:
        return Plan(plan.sessions, read_length(hours))
    if plan.interval:
        raise Malformed("A game of 1 to 3 sessions needs the length of each, as in --hours 4.")
    return plan


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _chart(odds: Odds, plan: Plan) -> Iterator[str]:
    first, last = odds.least, odds.most or plan.moments
    if last - first >= _ROWS:
        # A large clock has long, thin ends. "By then" still counts them.
        first, last = odds.quantile(Chance(1, 1000)), odds.quantile(Chance(999, 1000))
    rows = {advance: odds.exactly(advance) for advance in range(first, last + 1)}
    tallest = float(max(rows.values()))
    yield f"Advance  {'After':<12}  Chance  By then"
    for advance, chance in rows.items():
        if advance == max(first, plan.advances + 1):
            yield "-- past the plan --"
        after = length_in_words(advance * plan.interval) if plan.interval else f"session {advance}"
        bar = "#" * round(_BAR * float(chance) / tallest)
        yield f"{advance:>7}  {after:<12}  {percent(chance):>6}  {percent(odds.at_most(advance)):>7}  {bar}".rstrip()
