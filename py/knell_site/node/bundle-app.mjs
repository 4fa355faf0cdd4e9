// usage: bundle-app.mjs OUT
// Bundles the app's scripts and styles into OUT/assets, and prints the paths that index.html needs, as JSON.

import { relative } from "node:path";
import { CLASSIC, bundle } from "./esbuild.mjs";

const [out] = process.argv.slice(2);
const common = { entryNames: "[name]-[hash]", assetNames: "[name]-[hash]", outdir: `${out}/assets`, metafile: true };
const loader = { ".woff2": "file", ".woff": "file", ".svg": "file", ".png": "file" };
const [main, styles, guard] = ["static/js/main.js", "static/css/main.css", "static/js/boot/guard.js"];

const results = await Promise.all([
  bundle({ ...common, ...CLASSIC, entryPoints: [main, styles], loader }),
  bundle({ ...common, entryPoints: [guard], bundle: false, format: "iife", target: "es5" }),
]);
const outputs = Object.assign({}, ...results.map((result) => result.metafile.outputs));

function url(entry) {
  const output = Object.keys(outputs).find((path) => outputs[path].entryPoint === entry);
  return relative(out, output).replaceAll("\\", "/");
}

console.log(JSON.stringify({ main: url(main), styles: url(styles), guard: url(guard) }));
