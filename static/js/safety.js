// Chromium puts localStorage on disk a minute late or more, so a killed browser loses the latest changes. Each change
// is therefore copied to IndexedDB, and numbered. localStorage keeps the number of its own last change, which after a
// crash says exactly which ones it lacks. A removal is a change like any other, so nothing deleted comes back.

const WRITTEN = "knell-written";
const NOT_WORTH_IT = /:(paint|watched|invited)$/;
// Marks a localStorage so young that a crash may leave nothing of it. Any other that is empty has been cleared.
const YOUNG = "young";
const FIRST_WRITE_MS = 15_000;
const GATHER_MS = 200;
const PATIENCE_MS = 1500;
const KEPT_MS = 24 * 60 * 60 * 1000;

let database = null;
let latest = 0;
let young = false;
let started = false;
const waiting = new Map();

const written = () => Number(localStorage.getItem(WRITTEN)) || 0;
const answer = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
const changes = () => database.transaction("changes", "readwrite").objectStore("changes");
const after = (delay, task) => globalThis.scheduler?.postTask(task, { delay }) ?? setTimeout(task, delay);

function stamp() {
  latest = Math.max(Date.now(), latest + 1, written() + 1);
  localStorage.setItem(WRITTEN, latest);
}

/** A copy with a gap in it would restore half of a save. */
function giveUp() {
  try {
    changes().clear();
  } catch {
    // There is no copy to be had.
  }
  database = null;
}

function copyWaiting() {
  if (!database || !waiting.size) return;
  try {
    const store = changes();
    store.transaction.onabort = giveUp;
    if (young && waiting.has(YOUNG)) store.clear();
    for (const [key, at] of waiting) {
      store.put({ key, at, text: key === YOUNG ? (young ? "" : null) : localStorage.getItem(key) });
    }
    store.transaction.commit();
  } catch {
    giveUp();
  }
  waiting.clear();
}

function enqueue(key) {
  if (!waiting.size) after(GATHER_MS, copyWaiting);
  waiting.set(key, latest);
}

function growUp() {
  if (young) enqueue(YOUNG);
  young = false;
}

/** Sets a key of localStorage, or with no text removes it. Throws as localStorage does. */
export function write(key, text = null) {
  if (text === null) {
    if (localStorage.getItem(key) === null) return;
    localStorage.removeItem(key);
  } else {
    localStorage.setItem(key, text);
  }
  if (NOT_WORTH_IT.test(key)) return;
  const first = !written();
  try {
    stamp();
  } catch {
    return; // Too full for a first number, so there is nothing to measure a copy against.
  }
  if (first) {
    young = true;
    enqueue(YOUNG);
    after(FIRST_WRITE_MS, growUp);
  }
  enqueue(key);
}

/** All of the changes, or none. */
function replay(lost) {
  const before = lost.map(({ key }) => ({ key, text: localStorage.getItem(key) }));
  const put = (changes) => {
    for (const { key } of changes) localStorage.removeItem(key);
    for (const { key, text } of changes) if (text !== null) localStorage.setItem(key, text);
  };
  try {
    put(lost);
    localStorage.removeItem("knell:paint");
    stamp();
  } catch {
    put(before);
  }
}

async function restore() {
  const opening = indexedDB.open("knell-safety");
  opening.onupgradeneeded = () => opening.result.createObjectStore("changes", { keyPath: "key" });
  database = await answer(opening);
  database.onversionchange = () => database.close();
  const store = changes();
  const all = await answer(store.getAll());
  const reached = written();
  const wasYoung = all.some(({ key, text }) => key === YOUNG && text !== null);
  latest = all.reduce((most, { at }) => Math.max(most, at), latest);
  const lost = reached || wasYoung ? all.filter(({ key, at }) => at > reached && key !== YOUNG) : [];
  if (lost.length && !started) replay(lost);
  for (const { key, at } of all) {
    if (!written() || (key !== YOUNG && at < written() - KEPT_MS)) store.delete(key);
  }
  if (wasYoung && written()) {
    young = true;
    after(FIRST_WRITE_MS, growUp);
  }
  copyWaiting();
}

/** Settles once localStorage is as it was last written. Knell starts all the same if IndexedDB fails or hangs. */
export const restored = Promise.race([
  restore().catch(() => {}),
  new Promise((resolve) => after(PATIENCE_MS, resolve)),
]).then(() => (started = true));

/** When localStorage has been cleared under a page, what the copy holds is older than that. */
function outdateIfCleared() {
  try {
    if (latest && !written()) stamp();
  } catch {
    // Blocked, so nothing could be restored to it.
  }
}

addEventListener("storage", ({ key }) => key === null && outdateIfCleared());
addEventListener("pagehide", () => {
  outdateIfCleared();
  growUp();
  copyWaiting();
});
document.addEventListener("visibilitychange", copyWaiting);
