"""Tap to paint, over a stretch of ordinary play."""

from statistics import median, quantiles

from bench.latency import tap, timed
from bench.rig import LONG, SHORT, Row, beside, new_tab, sit_down
from bench.starts import baseline_start

ROUNDS, TAPS = 3, 80


def play(page, site, entries, seed):
    """From a new start, so that each first use of a screen is counted."""
    sit_down(page, site, entries, seed)
    with timed(page) as times:
        for _ in range(TAPS):
            tap(page, page.evaluate_handle("nextTap()"))
    assert len(times) == TAPS, f"Only {len(times)} of {TAPS} taps were timed."
    return times


def measure(playwright):
    rounds = {SHORT: [], LONG: []}
    with new_tab(playwright) as (page, host):
        for seed in range(1, ROUNDS + 1):
            for entries, played in rounds.items():
                played.append(play(page, host.url, entries, seed))
    short, long = (median(quantiles(times, n=20, method="inclusive")[-1] for times in each) for each in rounds.values())
    usual = median(map(median, rounds[SHORT]))
    yield Row(f"Tap to paint, {SHORT} entries, median", f"{usual:.0f} ms")
    baseline = baseline_start(playwright)
    figure = beside(short, baseline)
    yield Row(f"Tap to paint, {SHORT} entries, 95th percentile", figure, "≤ 0.02 ×", short <= 0.02 * baseline)
    yield Row(f"The same at {LONG:,} entries", f"{long:.0f} ms, {long / short:.2f} ×", "≤ 1.3 ×", long <= 1.3 * short)
