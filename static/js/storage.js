// localStorage, as Python reads it.

const encoder = new TextEncoder();
const WIDE = /[^\0-\xff]/;
// WebKit's quota is in bytes, and it keeps text in two bytes a character once any is outside Latin-1.
const inBytes = navigator.vendor === "Apple Computer, Inc.";

/** Pyodide converts a string a character at a time, and copies bytes at once. */
export function storedBytes(key) {
  const text = localStorage.getItem(key);
  return text === null ? undefined : encoder.encode(text);
}

/** The texts under a JSON list of names, each followed by the byte FF, which UTF-8 never uses. */
export function storedTogether(prefix, names) {
  const texts = JSON.parse(names).map((name) => localStorage.getItem(prefix + name) ?? "");
  const bytes = new Uint8Array(texts.reduce((most, text) => most + 3 * text.length + 1, 0));
  let at = 0;
  for (const text of texts) {
    at += encoder.encodeInto(text, bytes.subarray(at)).written;
    bytes[at++] = 0xff;
  }
  return bytes.subarray(0, at);
}

/** As JSON: what counts against the quota, by the first two parts of each key, and under "" for other sites. */
export function storedSizes(prefix) {
  const sizes = {};
  for (const key of Object.keys(localStorage)) {
    const text = localStorage.getItem(key);
    const owner = key.startsWith(prefix) ? key.slice(prefix.length).split(":", 2).join(":") : "";
    sizes[owner] = (sizes[owner] ?? 0) + key.length + text.length * (inBytes && WIDE.test(text) ? 2 : 1);
  }
  return JSON.stringify(sizes);
}
