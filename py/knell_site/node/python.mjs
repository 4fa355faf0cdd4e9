// usage: python.mjs STDLIB_ZIP FOLDER SCRIPT
// Runs a Python script in Pyodide, on the given standard library, with FOLDER as its working directory.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, folder, script] = process.argv.slice(2);
try {
  // Columns only serve to underline source text, which the site does not carry.
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/folder", folder);
  pyodide.FS.chdir("/folder");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
