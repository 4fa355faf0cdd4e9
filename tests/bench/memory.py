"""Whether the heaps grow over a very long evening."""

from bench.rig import FRESH, TABLE, Row, new_tab, script, seat_guide, store, visit
from knell.state.plan import HOUR

EARLY, MOVES, TIME = 500, 5000, 8 * HOUR


def heaps(page, session):
    """Both times on the same screen."""
    page.evaluate("document.querySelector('nav a').click()")
    page.evaluate("new Promise(requestAnimationFrame)")
    for _ in range(2):  # The first frees the proxies that hold the rest.
        session.send("HeapProfiler.collectGarbage")
    javascript = session.send("Runtime.getHeapUsage")["usedSize"]
    return {"JavaScript": javascript, "WebAssembly": page.evaluate("wasmMemory.buffer.byteLength")}


def measure(playwright):
    with new_tab(playwright) as (page, host):
        store(page, host.url, FRESH)
        page.add_init_script(script("marathon.js"))
        visit(page, host.url + TABLE)
        seat_guide(page, 1)
        page.get_by_role("button", name="Mute").click()  # At this speed, dozens of bells would ring at once.
        session = page.context.new_cdp_session(page)
        page.evaluate(f"makeMoves({EARLY}, {TIME // MOVES})")
        early = heaps(page, session)
        page.evaluate(f"makeMoves({MOVES - EARLY}, {TIME // MOVES})")
        late = heaps(page, session)
    for name, size in late.items():
        growth = size / early[name] - 1
        figure = f"{early[name] / 1e6:.1f} to {size / 1e6:.1f} MB, {growth:+.0%}"
        yield Row(f"{name} heap, {EARLY} to {MOVES:,} moves", figure, "≤ +20%", growth <= 0.2)
