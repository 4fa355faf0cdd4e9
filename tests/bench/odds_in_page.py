"""Runs in the browser, in place of the app. Leaves the milliseconds of each trial in `window.times`."""

import gc
import json
from functools import lru_cache
from time import perf_counter

import js

from knell import ClockSetup, OmenSetup, Plan, Preset, begin
from knell.odds.designer import design_clock
from knell.odds.outlook import outlook
from knell_web.clock.forecast import forecast

TRIALS = 9
CACHES = [each for each in gc.get_objects() if type(each) is type(lru_cache(len))]


def timed(work):
    for cache in CACHES:
        cache.cache_clear()
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def trials(softer):
    setup = ClockSetup(plan=Plan(1, 20 * 60), softer=softer, omens=(OmenSetup(),) * 10)
    clock = begin(Preset(clock=setup), "bench", 0).story.clock
    last = setup.plan.advances
    works = {
        "forecast": lambda: forecast(outlook(clock, 0), 0),
        "designer": lambda: design_clock(
            moments=clock.moments, omens=10, advances_left=last, window=(last - 1, last), softer=softer
        ),
    }
    assert clock.moments == 60
    return {name: [timed(work) for _ in range(TRIALS)] for name, work in works.items()}


js.window.times = json.dumps([trials(softer) for softer in (False, True)])
js.document.documentElement.setAttribute("data-ready", "")
