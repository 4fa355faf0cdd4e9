// PyScript and Pyodide's loader in one module. It is built with the runtime, so it keeps its name when the app changes.
// PyScript imports this same module as its `interpreter`, and gets a Pyodide made from what boot.js downloaded.

import { hooks } from "@pyscript/core";
import { loadPython } from "./python.js";

export { version } from "pyodide";

// PyScript turns its worker hooks into functions with eval, which the CSP forbids. Knell has no PyScript worker.
hooks.worker.onBeforeRun.clear();
hooks.worker.onBeforeRunAsync.clear();
// This only makes `input()` raise, and would be compiled at each start.
hooks.main.codeBeforeRun.clear();

/** Called by boot.js with the parts that python.js needs, and a function to tell of a crash. */
export let start;
const started = new Promise((resolve) => {
  start = (parts, onCrash) => resolve({ parts, onCrash });
});

export async function loadPyodide(options) {
  const { parts, onCrash } = await started;
  // PyScript hands an exception in the page's line of Python to stderr.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (output) => (output instanceof Error ? onCrash(output) : console.error(output));
  });
  // A failure never settles: PyScript has nothing to add.
  return loadPython(parts, options).catch((error) => new Promise(() => onCrash(error)));
}
