// What the two bundles share.

import { build } from "esbuild";

/** Runs esbuild for the oldest browsers that Knell supports. It prints its own errors. */
export function bundle(options) {
  const target = ["safari16.4", "chrome112", "firefox121"];
  const defaults = { bundle: true, minify: true, format: "esm", charset: "utf8", logLevel: "warning", target };
  return build({ ...defaults, ...options }).catch(() => process.exit(1));
}
