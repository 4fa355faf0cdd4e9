"""Warm starts, in turn with the baseline's, so that both meet the same load."""

from statistics import median

from bench.rig import FRESH, LONG, TABLE, TABLET, Row, store, visit
from hosting import Host, chromium_options
from knell_site.measure import build_baseline
from knell_site.toolchain import scratch

WARM_UPS, SAMPLES = 3, 7
# Long enough for the app to remember its screen, and for Chromium to cache the code that it has optimised.
LINGER_MS = 1200
# Element Timing says when the remembered screen's largest figure was on the display, in its own font.
WATCH_PAINT = """
new MutationObserver(() => document.querySelector("[data-waking] #app .count")?.setAttribute("elementtiming", "count"))
    .observe(document, { subtree: true, attributeFilter: ["data-waking"] });
new PerformanceObserver((list) => (window.painted ??= list.getEntries()[0].renderTime)).observe({ type: "element" });
"""
# With no remembered screen, the first one painted is the live one.
TIMES = """() => {
    const ready = performance.getEntriesByName("knell-ready")[0].startTime;
    return { ready, painted: window.painted ?? ready };
}"""


def start(profile, url, linger):
    with profile.new_page() as page:
        visit(page, url)
        page.wait_for_timeout(linger)
        return page.evaluate(TIMES)


def measure(playwright):
    with (
        scratch() as work,
        Host(work / "baseline") as stock,
        Host() as fresh,
        Host() as long,
        playwright.chromium.launch_persistent_context(work / "profile", **chromium_options(), **TABLET) as profile,
    ):
        build_baseline(stock.folder)
        profile.add_init_script(WATCH_PAINT)
        with profile.new_page() as page:
            for host, entries in ((fresh, FRESH), (long, LONG)):
                store(page, host.url, entries)
                visit(page, host.url + TABLE)
                page.get_by_test_id("offline-ready").wait_for(state="attached")
        urls = (stock.url, fresh.url + TABLE, long.url + TABLE)
        rounds = [[start(profile, url, LINGER_MS) for url in urls] for _ in range(WARM_UPS + SAMPLES)][WARM_UPS:]

    def typical(page, moment):
        return median(times[page][moment] for times in rounds)

    baseline = typical(0, "ready")
    yield Row("Baseline: stock PyScript, warm start", f"{baseline:,.0f} ms")
    for name, time, most in (
        ("Warm start, fresh campaign", typical(1, "ready"), 0.45),
        (f"Warm start, {LONG:,} entries", typical(2, "ready"), 0.35),
        ("Reopening: own screen painted", typical(2, "painted"), 0.10),
    ):
        yield Row(name, f"{time:,.0f} ms, {time / baseline:.3f} ×", f"≤ {most:.2f} ×", time / baseline <= most)
