// PyScript and Pyodide's loader in one module. It is built with the runtime, so it keeps its name when the app changes.
// PyScript imports this same module as its `interpreter`, and gets a Pyodide made from what boot.js downloaded.

import { hooks } from "@pyscript/core";
import { loadPyodide as loadStock, version } from "pyodide";
import createPyodideModule from "./pyodide.asm.mjs";

export { version };

const LIBRARY = "/library";

// PyScript turns its worker hooks into functions with eval, which the CSP forbids. Knell has no worker.
hooks.worker.onBeforeRun.clear();
hooks.worker.onBeforeRunAsync.clear();

/** Called by boot.js with promises of `{wasm, stdlib, app}`, and a function to tell of a crash. */
export let start;
const started = new Promise((resolve) => {
  start = (parts, onCrash) => resolve({ parts, onCrash });
});

/** Writes out a zip of stored entries, several times faster than Python's zipfile would. */
function unzip(FS, archive) {
  const view = new DataView(archive);
  const decoder = new TextDecoder();
  const folders = new Set();
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const name = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    const bodyAt = at + 30 + name.length + view.getUint16(at + 28, true);
    const body = new Uint8Array(archive, bodyAt, view.getUint32(at + 22, true));
    const path = `${LIBRARY}/${decoder.decode(name)}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, body, { canOwn: true });
    at = bodyAt + body.length;
  }
}

/**
 * Pyodide fetches its own files with no progress, and on a failure it logs a warning and hangs.
 * It has no option for either, so while it loads, the two functions that it calls answer from `parts`.
 */
async function withDownloads(parts, onCrash, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => {
    if (`${url}`.endsWith("/pyodide.asm.wasm")) return parts.wasm;
    if (`${url}`.endsWith("/python_stdlib.zip")) return new Response(); // see fsInit
    return fetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (compiling, imports) => {
    const module = await compiling;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onCrash);
    return { module, instance: await instance };
  };
  try {
    return await load();
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function loadPyodide(options) {
  const { parts, onCrash } = await started;
  // PyScript hands an exception in the page's line of Python to stderr.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (output) => (output instanceof Error ? onCrash(output) : console.error(output));
  });
  // Real files, for the standard library too: importing from a zip reads and unmarshals each module twice.
  async function fsInit(FS) {
    unzip(FS, await parts.stdlib);
    unzip(FS, await parts.app);
  }
  const env = { PYTHONPATH: LIBRARY };
  const settings = { ...options, createPyodideModule, fsInit, env, lockFileContents: LOCK_FILE }; // defined by the build
  try {
    const pyodide = await withDownloads(parts, onCrash, () => loadStock(settings));
    pyodide.pyimport("sitecustomize").reuse_dataclass_code(LIBRARY);
    return pyodide;
  } catch (error) {
    return new Promise(() => onCrash(error)); // never settles: PyScript has nothing to add
  }
}
