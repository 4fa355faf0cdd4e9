// What the two bundles share.

import { build } from "esbuild";

// Chromium compiles a classic script as the service worker stores it, but a module afresh at every start.
// Until it is stored, the comment has it compiled whole, off the main thread.
export const CLASSIC = { format: "iife", banner: { js: '//# allFunctionsCalledOnLoad\n"use strict";' } };

/** Runs esbuild for the oldest browsers that Knell supports. It prints its own errors. */
export function bundle(options) {
  const target = ["safari16.4", "chrome112", "firefox121"];
  const defaults = { bundle: true, minify: true, format: "esm", charset: "utf8", logLevel: "warning", target };
  return build({ ...defaults, ...options }).catch(() => process.exit(1));
}
