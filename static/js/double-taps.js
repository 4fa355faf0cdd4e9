// The second half of a double tap would make the move again, or press whatever has appeared under the finger.

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const REPEATS = "[data-repeats]";

export function ignoreDoubleTaps() {
  let touch = false;
  let last = null;
  addEventListener("pointerdown", (event) => (touch = event.pointerType !== "mouse"), true);

  function onClick(event) {
    const { detail, timeStamp, clientX: x, clientY: y, target } = event;
    if (!detail) return; // from the keyboard
    // iOS counts every tap as a first one, so taps are also timed.
    const soon = touch && timeStamp - last?.timeStamp < WITHIN_MS;
    const close = soon && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
    // Only the very same action may repeat, and not another that has taken its place.
    const repeats = target.closest(REPEATS)?.dataset.do;
    const acts = target.closest("button, a") || target.matches("dialog");
    if (last && (detail > 1 || close) && acts && !(repeats && repeats === last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { timeStamp, x, y, repeats };
    }
  }
  document.addEventListener("click", onClick, true);
}
