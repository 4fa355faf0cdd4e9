"""The rules of Knell: pure Python, with no browser, no clock and no I/O.

The names below are the public interface. The modules behind them may change between releases.
"""

from knell.beginning import begin
from knell.campaign import Campaign
from knell.clock.plan import Plan
from knell.engines.pace import FASTER_BURN, LONGER_MYSTERY, STANDARD, Pace
from knell.errors import Malformed, Refused
from knell.moves import Move, Outcome, apply, tick, why_not
from knell.preset import About, ClockSetup, EngineSetup, OmenSetup, Options, Preset

__all__ = [
    "FASTER_BURN",
    "LONGER_MYSTERY",
    "STANDARD",
    "About",
    "Campaign",
    "ClockSetup",
    "EngineSetup",
    "Malformed",
    "Move",
    "OmenSetup",
    "Options",
    "Outcome",
    "Pace",
    "Plan",
    "Preset",
    "Refused",
    "apply",
    "begin",
    "tick",
    "why_not",
]
