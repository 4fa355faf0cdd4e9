"""Warm starts, in turn with the baseline's, so that both meet the same load."""

from contextlib import ExitStack
from statistics import median

from bench.rig import FRESH, LONG, TABLET, Row, campaign, store_campaign, visit
from bench.story_campaigns import written
from hosting import Host, chromium_options
from knell_site.measure import build_baseline
from knell_site.toolchain import scratch
from knell_web.shell.routes import address
from snapshots import MARKS, PageTab, await_snapshot

WARM_UPS, SAMPLES = 3, 7
SCENES = 500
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


def start(profile, url, *, restored):
    with profile.new_page() as page:
        visit(page, url)
        page.wait_for_timeout(LINGER_MS)
        assert restored == ("knell-restored" in page.evaluate(MARKS)), "This was not the start that was to be timed."
        return page.evaluate(TIMES)


def first_visit(profile, host, game):
    """Returns the game's address, once the offline copy and the snapshot are made."""
    with profile.new_page() as page:
        store_campaign(page, host.url, game)
        visit(page, host.url + address(game.id))
        await_snapshot(PageTab(page))
        return page.url


def starts(playwright, games):
    """The median times of the baseline, and then of each game."""
    with (
        scratch() as work,
        Host(work / "baseline") as stock,
        ExitStack() as hosts,
        playwright.chromium.launch_persistent_context(work / "profile", **chromium_options(), **TABLET) as profile,
    ):
        build_baseline(stock.folder)
        profile.add_init_script(WATCH_PAINT)
        urls = [stock.url, *(first_visit(profile, hosts.enter_context(Host()), game) for game in games)]
        rounds = [[start(profile, url, restored=url != stock.url) for url in urls] for _ in range(WARM_UPS + SAMPLES)]
    pages = zip(*rounds[WARM_UPS:], strict=True)
    return [{moment: median(each[moment] for each in times) for moment in ("ready", "painted")} for times in pages]


def measure(playwright):
    games = {
        "fresh campaign": campaign(FRESH),
        f"{LONG:,} entries": campaign(LONG),
        f"{SCENES} scenes": written(SCENES),
    }
    stock, *own = starts(playwright, games.values())
    baseline = stock["ready"]
    yield Row("Baseline: stock PyScript, warm start", f"{baseline:,.0f} ms")
    figures = [(f"Warm start, {name}", times["ready"], 0.25) for name, times in zip(games, own, strict=True)]
    for name, time, most in (*figures, ("Reopening: own screen painted", own[1]["painted"], 0.08)):
        yield Row(name, f"{time:,.0f} ms, {time / baseline:.3f} ×", f"≤ {most:.2f} ×", time / baseline <= most)
