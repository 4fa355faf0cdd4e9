"""Scrolls back through a story, in any engine."""

# To the top, in steps, watching for any step that moves the words by more than itself.
SCROLL_BACK = """async () => {
    await document.fonts.ready;
    const scroller = document.querySelector(".scroller"), seen = { jumps: [], buttonSeen: false }, step = 400;
    const topOf = (node) => node?.getBoundingClientRect().top;
    while (scroller.scrollHeight + scroller.scrollTop > scroller.clientHeight + 1) {
        const read = [...scroller.querySelectorAll(".passage")].findLast((each) => topOf(each) < innerHeight);
        const before = topOf(read);
        scroller.scrollBy(0, -step);
        await new Promise((resolve) => scroller.addEventListener("scroll", resolve, { once: true }));
        const moved = topOf(read) - before;
        if (!(moved > 0 && moved <= step + 1)) seen.jumps.push(moved);
        seen.buttonSeen ||= topOf(scroller.querySelector("[data-nears]")) > 0;
    }
    return seen;
}"""
SMOOTH = {"jumps": [], "buttonSeen": False}
