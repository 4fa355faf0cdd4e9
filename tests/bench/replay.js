// Records the pages that taps draw, and draws them again with no Python: what is left is the browser's share of a tap.

() => {
  const { draw } = knell;
  const controls = () => [...document.querySelectorAll("#app :is(a, button)")];
  const taps = (globalThis.recordedTaps = []);
  let latest = null;
  knell.draw = (page) => {
    // Only what the tap itself draws, and not a tick while the finger is down.
    if (taps.at(-1)?.made) taps.at(-1).after ??= page;
    draw((latest = page));
  };
  addEventListener("click", () => taps.length && (taps.at(-1).made = true), true);

  globalThis.record = (control) => (taps.push({ at: controls().indexOf(control), before: latest }), control);

  /** Sets the page as it was for that tap, and gives the control to tap. */
  globalThis.replay = ({ at, before, after }) => {
    knell.draw = knell.drawLive = () => {};
    if (before) draw(before);
    const answer = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      draw(after);
    };
    addEventListener("click", answer, { capture: true, once: true });
    return controls()[at];
  };
};
