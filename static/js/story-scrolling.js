// Where the story's page is scrolled to. It is laid out from its end, so that is where `scrollTop` is zero.

/** The first place in `node` that has these words, which may run across emphasis. */
function rangeOf(words, node) {
  const from = node.textContent.indexOf(words);
  if (!words || from < 0) return null;
  const range = new Range();
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  for (let at = 0, text; (text = walker.nextNode()) && at < from + words.length; at += text.length) {
    if (at <= from && from < at + text.length) range.setStart(text, from - at);
    range.setEnd(text, Math.min(text.length, from + words.length - at));
  }
  return range;
}

const jumped = new WeakMap();
const heard = new WeakMap();

/** After a draw: goes to the end if something has happened there, or once to what was sought, which it gives. */
export function showSought() {
  const scroller = document.querySelector(".scroller");
  const { sought, words, jumps, news } = scroller?.dataset ?? {};
  if (news && heard.get(scroller) !== news) scroller.scrollTop = 0;
  if (scroller) heard.set(scroller, news);
  if (!sought) CSS.highlights?.delete("sought");
  if (!sought || jumped.get(scroller) === jumps) return;
  jumped.set(scroller, jumps);
  CSS.highlights?.delete("sought");
  const node = document.getElementById(sought);
  if (!node) return;
  const range = rangeOf(words, node);
  const found = range?.getBoundingClientRect().height ? range : node;
  const room = scroller.getBoundingClientRect();
  scroller.scrollBy(0, found.getBoundingClientRect().top - room.top - (words ? room.height / 3 : 24));
  if (range) CSS.highlights?.set("sought", new Highlight(range));
  // The next Tab, and a screen reader, go on from there.
  node.tabIndex = -1;
  if (!node.contains(document.activeElement)) node.focus({ preventScroll: true });
  return node;
}

/** Draws earlier parts a screen ahead of someone who scrolls back. A button that is in view stays there to be tapped. */
export function listenForScrolling(send) {
  const tops = new WeakMap();
  function onScroll({ target: scroller }) {
    if (!scroller.matches?.(".scroller")) return;
    const earlier = scroller.querySelector("[data-nears]");
    const back = scroller.scrollTop < (tops.get(scroller) ?? 0);
    tops.set(scroller, scroller.scrollTop);
    if (!earlier || !back) return;
    const room = scroller.getBoundingClientRect();
    const away = room.top - earlier.getBoundingClientRect().bottom;
    if (away > 0 && away < room.height) send({ nears: earlier.dataset.nears });
  }
  document.addEventListener("scroll", onScroll, true);
}
