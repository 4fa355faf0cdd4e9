// What must run before or outside Python: the cached paint, the patcher, and the root listeners.

import { boot } from "./boot.js";
import { listen } from "./listeners.js";
import { applyUpdate, watchOffline } from "./offline.js";
import { announce, draw, drawLive, drawRemembered } from "./page.js";

boot();
drawRemembered();

// Pyodide converts a string a character at a time, and copies bytes at once.
const encoder = new TextEncoder();
function storedBytes(key) {
  const text = localStorage.getItem(key);
  return text === null ? undefined : encoder.encode(text);
}

// The whole of what knell_web.browser calls.
globalThis.knell = { announce, applyUpdate, draw, drawLive, listen, storedBytes, watchOffline };
