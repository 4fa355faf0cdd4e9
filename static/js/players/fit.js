// The players' view never scrolls. Its words shrink until they fit, and below a readable size fewer are shown.

// The smallest type, in pixels, for each `data-tight` in players.css.
const SMALLEST = [14, 13, 12, 6];

let fitted = "";

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fitsAt(box, pixels) {
  box.style.setProperty("--fitted", `${pixels}px`);
  return !overflows(box);
}

/** Call after each draw. It costs nothing unless the words or the window have changed. */
export function fitPlayers() {
  const box = document.querySelector("[data-fits]");
  const now = [innerWidth, innerHeight, document.fonts.status, box?.parentNode.textContent].join();
  if (now === fitted && box?.dataset.tight) return;
  fitted = now;
  if (!box) return;
  box.style.removeProperty("--fitted");
  box.dataset.tight = 0;
  if (!overflows(box)) return;

  let large = parseFloat(getComputedStyle(box).fontSize);
  let small;
  for (const [tight, pixels] of SMALLEST.entries()) {
    box.dataset.tight = tight;
    if (fitsAt(box, (small = pixels))) break;
  }
  while (large - small > 0.5) {
    const middle = (small + large) / 2;
    if (fitsAt(box, middle)) small = middle;
    else large = middle;
  }
  fitsAt(box, small);
}

addEventListener("resize", fitPlayers);
document.fonts.addEventListener("loadingdone", fitPlayers);
