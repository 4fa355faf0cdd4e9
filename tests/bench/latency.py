"""The time from a real input to the frame that shows its result, as Chromium's trace gives it.

These are the figures of the Event Timing API, without its rounding to 8 ms.
"""

import json
from contextlib import contextmanager

# As at the table, the last tap's animations are over before the next.
AIM = """async (node) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    document.getAnimations().forEach((animation) => animation.finish());
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    for (let frames = 0; frames < 4; frames++) await frame();
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# Playwright's own tap lifts at the instant that it lands, so the lift queues behind the landing. No finger does that.
FINGER_DOWN_MS = 70
PAUSE_MS = 450  # any sooner, and the next tap could be taken for half of a double tap


def tap(page, node):
    x, y = node.evaluate(AIM)
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(FINGER_DOWN_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
    page.wait_for_timeout(PAUSE_MS)


def press(page, node, key):
    node.focus()
    node.evaluate(AIM)
    page.keyboard.press(key)
    page.wait_for_timeout(PAUSE_MS)


@contextmanager
def timed(page):
    """Gives a list which, once the block ends, holds the milliseconds of each tap or key press in it."""
    browser, times = page.context.browser, []
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    yield times
    page.wait_for_timeout(500)
    longest = {}
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        data = event["args"].get("data", {}) if event["name"] == "EventTiming" else {}
        if interaction := data.get("interactionId"):
            longest[interaction] = max(data["duration"], longest.get(interaction, 0))
    times += [time for _, time in sorted(longest.items())]
