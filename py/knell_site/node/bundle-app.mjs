// usage: bundle-app.mjs OUT
// Bundles the app's scripts and styles into OUT/assets, and prints the paths that index.html needs, as JSON.

import { relative } from "node:path";
import { bundle } from "./esbuild.mjs";

const [out] = process.argv.slice(2);
const names = { entryNames: "[name]-[hash]", chunkNames: "[name]-[hash]", assetNames: "[name]-[hash]" };
const common = { ...names, outdir: `${out}/assets`, metafile: true };
const loader = { ".woff2": "file", ".woff": "file", ".svg": "file", ".png": "file" };
const banner = { js: "//# allFunctionsCalledOnLoad" }; // Chromium then compiles it off the main thread, and caches it all

const results = await Promise.all([
  bundle({ ...common, entryPoints: ["static/js/main.js", "static/css/main.css"], splitting: true, loader, banner }),
  bundle({ ...common, entryPoints: ["static/js/boot/guard.js"], bundle: false, format: "iife", target: "es5" }),
]);
const outputs = Object.assign({}, ...results.map((result) => result.metafile.outputs));

const outputOf = (entry) => Object.keys(outputs).find((path) => outputs[path].entryPoint === entry);
const url = (path) => relative(out, path).replaceAll("\\", "/");
const importsOf = (path) =>
  outputs[path].imports
    .filter(({ kind }) => kind === "import-statement")
    .flatMap((chunk) => [chunk.path, ...importsOf(chunk.path)]);

const main = outputOf("static/js/main.js");
console.log(
  JSON.stringify({
    main: url(main),
    chunks: [...new Set(importsOf(main))].map(url),
    styles: url(outputOf("static/css/main.css")),
    guard: url(outputOf("static/js/boot/guard.js")),
  }),
);
