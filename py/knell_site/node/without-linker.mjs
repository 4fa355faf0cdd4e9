// Pyodide's script, less its preparations for loading compiled packages. Knell has none, and they slow every start.

import { readFileSync } from "node:fs";

// Each passage of Emscripten's dynamic linker, with what stands in for it.
const CUTS = [
  // Two lists of the interpreter's 8,500 exports. Only `main` is ever looked up.
  ['mergeLibSymbols(wasmExports,"main");', "wasmImports.main=wasmExports.__main_argc_argv;"],
  ["updateGOT(origExports);", ""],
  // An index of every function, to find one that is added twice.
  ["updateTableMap(0,wasmTable.length)", ""],
  // A pointer to each WebGL function, for which a module would be compiled.
  ["of Object.entries(GOT)){", 'of Object.entries(GOT)){if(symName.startsWith("emscripten_gl"))entry.value=0;'],
];

function cut(script, [passage, standIn]) {
  const parts = script.split(passage);
  if (parts.length !== 2) throw new Error(`Pyodide's script has ${passage} ${parts.length - 1} times, and not once.`);
  return parts.join(standIn);
}

export const withoutLinker = (path) => CUTS.reduce(cut, readFileSync(path, "utf8"));
