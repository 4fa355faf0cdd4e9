"""What a running timer costs while nobody touches the screen."""

from bench.rig import LONG, TABLE, Row, new_tab, store, visit

SECONDS = 60  # the whole page is redrawn once a minute
SCRIPT_AND_LAYOUT = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")


def measure(playwright):
    with new_tab(playwright) as (page, host):
        store(page, host.url, LONG)
        visit(page, host.url + TABLE)
        page.get_by_role("button", name="Start", exact=True).tap()
        page.wait_for_timeout(2000)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def metrics():
            return {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}

        before = metrics()
        page.wait_for_timeout(SECONDS * 1000)
        after = metrics()
        assert page.get_by_test_id("countdown").inner_text() < "59:00", "The timer did not run."
        endless = page.evaluate("document.getAnimations().filter((each) => each.playState === 'running').length")

    def share(*names):
        return sum(after[name] - before[name] for name in names) / (after["Timestamp"] - before["Timestamp"])

    busy = share(*SCRIPT_AND_LAYOUT)
    yield Row("Timer running: script, style and layout", f"{busy:.2%} of a core", "< 1%", busy < 0.01)
    yield Row("Timer running: the whole main thread", f"{share('TaskDuration'):.2%} of a core")
    yield Row("Timer running: endless animations", str(endless), "0", not endless)
