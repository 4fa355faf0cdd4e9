// usage: icons.mjs OUT
// Draws the app's icon as the PNGs that launchers want.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [out] = process.argv.slice(2);
const INK = "#100d10";
// Those with a background are square: the launcher cuts its own corners.
const ICONS = [["icon-192", 192], ["icon-512", 512], ["maskable-512", 512, INK], ["apple-touch-icon", 180, INK]];

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const svg = readFileSync("static/icons/icon.svg", "utf8");
for (const [name, value, background] of ICONS) {
  const image = new Resvg(svg, { fitTo: { mode: "width", value }, background }).render();
  writeFileSync(`${out}/${name}.png`, image.asPng());
}
