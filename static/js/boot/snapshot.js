// A copy of Python's memory with the app imported, kept beside the offline copy. Restoring it skips most of a start.
//
// Pyodide's interface for this is experimental, so a start that uses one counts as a failure until the app is ready.
// That covers even a start that hangs or kills its tab. One failure gets a new snapshot, and two in a row get none.

import { checksum } from "./checksum.js";

const BUILD = document.documentElement.dataset.build;
const SCOPE = new URL(".", document.baseURI).href;
const CACHE = `knell:${SCOPE}`;
const SNAPSHOT = `${SCOPE}snapshot/${BUILD}`; // sw.js drops other builds'
const FAILURES = `${SNAPSHOT}/failures`;
const MOST_FAILURES = 2;

/** Pyodide chooses its code by the browser, and Python's `time` notes the zone as it starts. */
function device() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return JSON.stringify({
    navigator: { userAgent, platform, maxTouchPoints: maxTouchPoints > 1 ? 2 : 0 },
    zone: [0, 6].map((month) => new Date(new Date().getFullYear(), month).getTimezoneOffset()),
  });
}

const madeFor = () => encodeURIComponent(BUILD + device());

const find = (key) => caches.match(key, { cacheName: CACHE });

function labelOf(response) {
  try {
    return JSON.parse(response.headers.get("Knell-Snapshot"));
  } catch {
    return null; // Missing or damaged.
  }
}

/** What is stored. A snapshot has no `about` unless it was made for this build and device, and has not failed since. */
async function look() {
  // All asked at once, since each answer waits its turn behind the start's other work.
  const [cache, response, count] = await Promise.all([caches.open(CACHE), find(SNAPSHOT), find(FAILURES)]);
  const failures = Number(count?.headers.get("Knell-Failures") ?? 0);
  const about = labelOf(response);
  const fits = about?.madeFor === madeFor() && about.afterFailures >= failures;
  const countFailure = () => cache.put(FAILURES, new Response("", { headers: { "Knell-Failures": failures + 1 } }));
  return { response, about: fits ? about : null, failures, countFailure };
}

/** Deletes an entry. With storage blocked there is none. */
async function drop(key) {
  try {
    await (await caches.open(CACHE)).delete(key);
  } catch {}
}

export const dropSnapshot = () => drop(SNAPSHOT);
export const snapshotWorked = () => drop(FAILURES);

/** What python.js starts from, or null for an ordinary start. This never rejects. */
export async function takeSnapshot() {
  try {
    const { response, about, countFailure } = await look();
    if (!about) return null;
    // A blob knows its size, and so is read in half the time.
    const [buffer] = await Promise.all([response.blob().then((blob) => blob.arrayBuffer()), countFailure()]);
    const { split, filesAt, ...layout } = about.layout;
    if (checksum(new Int32Array(buffer)) === about.checksum) {
      const [statics, heap] = [new Uint8Array(buffer, 0, split), new Uint8Array(buffer, split, filesAt - split)];
      return { ...layout, statics, heap, files: buffer.slice(filesAt) }; // a copy, or the files would hold on to it all
    }
  } catch {
    // Blocked or full storage, plain HTTP, or a copy that cannot be read.
  }
  await dropSnapshot();
  return null;
}

/** Has the worker at `url` make a snapshot from what `getParts` gives, if one is wanted. */
export async function makeSnapshot(url, getParts) {
  const { about, failures, countFailure } = await look();
  if (about || failures >= MOST_FAILURES) return;
  const parts = await getParts();
  const worker = new Worker(url, { type: "module", name: device() });
  const error = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = (event) => resolve(event.message ?? "The worker did not start.");
    worker.postMessage({ parts, cacheName: CACHE, key: SNAPSHOT, label: { madeFor: madeFor(), afterFailures: failures } });
  });
  worker.terminate();
  if (!error) return performance.mark("knell-snapshot-made");
  console.warn(`No snapshot was made, so starts will be slower. ${error}`);
  await countFailure();
}
