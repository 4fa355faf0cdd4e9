// usage: bundle-interpreter.mjs OUT
// Bundles PyScript, from its published sources, with Pyodide's loader into OUT/pyscript.js,
// the loader alone into OUT/snapshot-maker.js, and the interpreter into OUT/pyodide.asm.{js,wasm}.

import { readFileSync, writeFileSync } from "node:fs";
import { cutExports, cutScript } from "./cut-interpreter.mjs";
import { CLASSIC, bundle } from "./esbuild.mjs";

const [out] = process.argv.slice(2);

// Parts of PyScript that Knell leaves out, each with what stands in for it.
const LEFT_OUT = [
  // Editors, terminals and on-page errors: six requests at every start.
  [/core.src.plugins\.js$/, "export default {}"],
  [/core.src.plugins.(codemirror|donkey)\.js$/, "export default null"],
  // Python in a worker: two fifths of the bundle, with tests of the browser that run as it loads.
  [/polyscript.esm.worker.xworker\.js$/, "export default null"],
  // The `pyscript` package, which each start would write out, compile and import. The app uses `js` and `pyodide.ffi`.
  [/core.src.stdlib\.js$/, 'export const stdlib = "", optional = ""'],
  // Only for `packages`, archives in `files`, and TOML in the page.
  [/polyscript.esm.(interpreter.pyodide_graph|3rd-party.(zip|toml))\.js$/, "export default null"],
  // A package cache and folder handles in IndexedDB. Opening it stops the boot wherever storage is blocked.
  [/idb-map.(index|sync)\.js$/, "export default class extends Map { constructor() { super() } sync() {} close() {} }"],
];

const used = new Set();
const leaveOut = {
  name: "leave-out",
  setup(build) {
    for (const [filter, contents] of LEFT_OUT) build.onLoad({ filter }, () => (used.add(filter), { contents }));
  },
};

// No package is ever installed, so the lock file needs only its header.
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

await bundle({
  entryPoints: { pyscript: "static/js/boot/interpreter.js", "snapshot-maker": "static/js/boot/snapshot-maker.js" },
  outdir: out,
  external: ["./pyodide.asm.js*", "node:*", "ws"],
  define: { LOCK_FILE: JSON.stringify({ info, packages: {} }) },
  plugins: [leaveOut],
});

const loaders = ["pyscript", "snapshot-maker"].map((name) => readFileSync(`${out}/${name}.js`, "utf8"));
const script = cutScript(readFileSync("node_modules/pyodide/pyodide.asm.mjs", "utf8"), loaders);
writeFileSync(`${out}/pyodide.asm.wasm`, cutExports(readFileSync("node_modules/pyodide/pyodide.asm.wasm"), script));

await bundle({
  ...CLASSIC,
  stdin: { contents: 'import create from "pyodide/pyodide.asm.mjs"; globalThis.createPyodideModule = create', resolveDir: "." },
  outfile: `${out}/pyodide.asm.js`,
  external: ["node:*", "ws"],
  define: { "import.meta.url": "location.href" }, // for finding the .wasm, which python.js hands over
  logOverride: { "direct-eval": "silent" }, // for packages' own JavaScript, of which Knell has none
  plugins: [{ name: "cut", setup: (build) => build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: script })) }],
});

const moved = LEFT_OUT.filter(([filter]) => !used.has(filter));
if (moved.length) throw new Error(`PyScript has no file that matches ${moved.map(([filter]) => filter).join(" or ")}`);
