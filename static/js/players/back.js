// Back never leaves the players' view for the Guide's table. Python sees to that once it is up, and this until then.

const KEY = "knell:players";
let holding = null;

/** The address of the players' view that this tab shows, or "". */
export function holdPlayers(address) {
  if (address === holding) return;
  holding = address;
  try {
    if (address) sessionStorage.setItem(KEY, address);
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, no campaign outlives a reload.
  }
}

/** Call before anything is drawn. */
export function guardPlayers() {
  let held;
  try {
    held = sessionStorage.getItem(KEY);
  } catch {
    return;
  }
  // An address that was typed or followed is meant.
  if (!held || (performance.getEntriesByType("navigation")[0]?.type === "navigate" && location.hash !== held)) return;
  function restore() {
    if (!("ready" in document.documentElement.dataset) && location.hash !== held) history.pushState(null, "", held);
  }
  addEventListener("popstate", restore);
  restore();
}
