// The worker that starts a second Python, imports the app, and stores its memory. It is built with the runtime.

import "./worker-globals.js";
import "./pyodide.asm.js?as-module"; // or Chromium would put this compiled code in the place of the page's
import { checksum } from "./checksum.js";
import { entriesOf, loadPython } from "./python.js";

/** Pyodide's snapshot is a header and all of memory. Over half of that is an idle stack, and zeros after the heap. */
function snapshotOf(pyodide) {
  const { HEAPU8, _emscripten_stack_get_end: stackEnd, _emscripten_stack_get_base: stackBase } = pyodide._module;
  const bytes = pyodide.makeMemorySnapshot();
  const header = bytes.length - HEAPU8.length;
  const layout = { memory: HEAPU8.length, split: header + stackEnd(), heapAt: stackBase() };
  bytes.copyWithin(layout.split, header + layout.heapAt);
  const words = new Int32Array(bytes.buffer, 0, (layout.split + layout.memory - layout.heapAt) / 4);
  return { memory: words.subarray(0, words.findLastIndex(Boolean) + 1), layout };
}

/** The app's files that a start still needs, as zip entries. Zeros end the list, and fill its last word. */
function filesOf(app, unimported) {
  const wanted = [...entriesOf(app)].filter(({ path }) => !path.endsWith(".pyc") || unimported.includes(path));
  const files = new Blob(wanted.map(({ whole }) => whole));
  return new Blob([files, new Uint8Array(8 - (files.size % 4))]);
}

async function make({ parts, cacheName, key, label }) {
  // With no globals, Python cannot reach the device, so nothing but code can get into its memory.
  const pyodide = await loadPython(parts, { indexURL: "./", jsglobals: {}, _makeSnapshot: true });
  const unimported = pyodide.runPython("from knell_web.browser.warm_up import prepare_snapshot; prepare_snapshot()");
  const { memory, layout } = snapshotOf(pyodide);
  const words = new Int32Array(await new Blob([memory, filesOf(parts.app, unimported)]).arrayBuffer());
  const about = { ...label, layout: { ...layout, filesAt: memory.byteLength }, checksum: checksum(words) };
  const cache = await caches.open(cacheName);
  await cache.put(key, new Response(words, { headers: { "Knell-Snapshot": JSON.stringify(about) } }));
}

onmessage = ({ data }) => make(data).then(() => postMessage(null), (error) => postMessage(`${error}`));
