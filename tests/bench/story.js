// Watches the page while a long story is typed on and searched.
() => {
  // From the key's arrival until the page is laid out again, which leaves out only the wait for the next frame.
  window.keystrokes = [];
  let began = 0;
  addEventListener("keydown", () => (began = performance.now()), true);
  addEventListener("input", ({ target }) => {
    target.getBoundingClientRect();
    keystrokes.push(performance.now() - began);
  });

  async function arrive(address, atDesk) {
    location.hash = address;
    while (Boolean(document.querySelector("[data-testid=write]")?.offsetHeight) !== atDesk) await new Promise((go) => setTimeout(go));
  }
  window.openFromHome = async (campaign) => {
    await arrive("#/", false);
    const start = performance.now();
    await arrive(`#/c/${campaign}`, true);
    return performance.now() - start;
  };

  /** Milliseconds until the search has its answer, and the longest that a key would have had to wait meanwhile. */
  window.searchFor = (words) =>
    new Promise((resolve) => {
      const field = document.querySelector("[role=search] input");
      const start = performance.now();
      let last = start;
      let longest = 0;
      field.value = words;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      (function look() {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if (document.querySelector("[data-testid=searched]").textContent.startsWith("Found")) resolve([now - start, longest]);
        else setTimeout(look);
      })();
    });
}
