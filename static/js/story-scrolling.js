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

/** What is added below pushes up the words above, unless the browser anchors them itself. */
function holdingPlace(scroller, add) {
  const scene = [...scroller.querySelectorAll(".scene")].at(-1);
  const before = scene.getBoundingClientRect().top;
  add();
  const moved = scene.getBoundingClientRect().top - before;
  if (moved) scroller.scrollBy(0, moved);
}

/** Draws more a screen ahead of someone who scrolls, either way. A button that is in view stays there to be tapped. */
export function listenForScrolling(send) {
  const tops = new WeakMap();
  function onScroll({ target: scroller }) {
    if (!scroller.matches?.(".scroller")) return;
    const back = scroller.scrollTop < (tops.get(scroller) ?? 0);
    const room = scroller.getBoundingClientRect();
    const ahead = [...scroller.querySelectorAll("[data-nears]")].find((button) => {
      const { top, bottom } = button.getBoundingClientRect();
      const away = back ? room.top - bottom : top - room.bottom;
      return away > 0 && away < room.height;
    });
    const drawMore = () => send({ nears: ahead.dataset.nears });
    if (ahead && back) drawMore();
    else if (ahead) holdingPlace(scroller, drawMore);
    tops.set(scroller, scroller.scrollTop);
  }
  document.addEventListener("scroll", onScroll, true);
}
