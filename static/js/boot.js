// Downloads the runtime behind a progress bar, and starts PyScript. boot/guard.js shows whatever goes wrong.

import { download, inflate } from "./boot/downloads.js";

const root = document.documentElement;

/** Changes whenever any file of the site does. */
export const BUILD = root.dataset.build;

function fail(kind, error) {
  console.error(error);
  dispatchEvent(new CustomEvent("knell-boot-failed", { detail: { kind, reason: error?.message ?? error } }));
}

/** Reports a promise's failure, and then never settles, so that what waits on it stops quietly. */
const orFail = (kind, promise) => promise.catch((error) => new Promise(() => fail(kind, error)));

function progressBar(total) {
  const bar = document.getElementById("boot-progress");
  const status = document.getElementById("boot-status");
  let received = 0;
  let shown = -1;
  return (bytes) => {
    received += bytes;
    const percent = Math.floor((100 * received) / total);
    if (percent === shown) return;
    shown = percent;
    bar.value = (0.95 * received) / total; // the rest is Python's own start
    status.textContent = received < total ? `Loading… ${percent}%` : "Starting…";
    dispatchEvent(new Event("knell-boot-progress"));
  };
}

/** Starts the app. The page's `data-ready` says when it is live; this never rejects. */
export async function boot() {
  if (root.dataset.failed && root.dataset.failed !== "stalled") return; // an unfit browser, or no style sheet
  const { wasm, stdlib, app, interpreter } = JSON.parse(document.getElementById("boot").dataset.downloads);
  const afresh = history.state?.fetchAfresh; // set by "Try again"
  if (afresh) history.replaceState(null, "");

  const onBytes = progressBar(wasm.size + stdlib.size + app.size);
  const onError = (error) => fail("download", error);
  const get = (file) => download(file, { cache: afresh ? "reload" : "default", onBytes, onError });
  const parts = {
    wasm: orFail("download", get(wasm).then(WebAssembly.compileStreaming)),
    stdlib: orFail("download", get(stdlib).then(inflate)),
    app: orFail("download", get(app).then(inflate)),
  };
  const python = await orFail("download", import(new URL(interpreter, document.baseURI).href));
  python.start(parts, (error) => fail("crash", error));
}
