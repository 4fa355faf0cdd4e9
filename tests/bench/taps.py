"""Tap to paint, over a stretch of ordinary play."""

from statistics import median, quantiles

from bench.latency import tap, timed
from bench.rig import LONG, SHORT, Row, beside, new_tab, script, sit_down
from bench.starts import baseline_start

ROUNDS, TAPS = 3, 80
# The app has imported the rest of itself by then.
SETTLED_MS = 5000


def time_taps(page, choose, steps):
    with timed(page) as times:
        for step in steps:
            tap(page, page.evaluate_handle(choose, step))
    assert len(times) == TAPS, f"Only {len(times)} of {TAPS} taps were timed."
    return times


def play(page, site, entries, seed):
    """From a new start, so that each first use of a screen is counted."""
    sit_down(page, site, entries, seed)
    page.evaluate(script("replay.js"))
    times = time_taps(page, "() => record(nextTap())", range(TAPS))
    assert page.evaluate("recordedTaps.every((tap) => tap.after)"), "A tap that drew nothing was timed."
    return times


def replay(page, site, entries, seed):
    """The taps that were just played, with each one's page ready made."""
    recorded = page.evaluate("recordedTaps")
    sit_down(page, site, entries, seed)
    page.wait_for_timeout(SETTLED_MS)
    page.evaluate(script("replay.js"))
    return time_taps(page, "(tap) => replay(tap)", recorded)


def slowest(rounds):
    return median(quantiles(times, n=20, method="inclusive")[-1] for times in rounds)


def measure(playwright):
    played, replayed, played_long = [], [], []
    with new_tab(playwright) as (page, host):
        for seed in range(1, ROUNDS + 1):
            played.append(play(page, host.url, SHORT, seed))
            replayed.append(replay(page, host.url, SHORT, seed))
            played_long.append(play(page, host.url, LONG, seed))
    short, long = slowest(played), slowest(played_long)
    yield Row(f"Tap to paint, {SHORT} entries, median", f"{median(map(median, played)):.0f} ms")
    baseline = baseline_start(playwright)
    figure = beside(short, baseline)
    yield Row(f"Tap to paint, {SHORT} entries, 95th percentile", figure, "≤ 0.02 ×", short <= 0.02 * baseline)
    yield Row(f"The same at {LONG:,} entries", f"{long:.0f} ms, {long / short:.2f} ×", "≤ 1.3 ×", long <= 1.3 * short)
    yield Row(f"The same at {SHORT} entries, with no Python", beside(slowest(replayed), baseline))
