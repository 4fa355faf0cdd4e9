// The remembered screen, while Python wakes. Its text fields work, and the first tap is shown as heard and made later.

import { fitToText } from "../fields.js";
import { restored, write } from "../safety.js";

const TEXT = "form[data-draft] :is(textarea, input:not([type]), input[type=text], input[type=search])";
const TAPPABLE = "button:enabled, a[href^='#']";

const listening = new AbortController();
/** For each field typed in, where Enter was pressed at the end of its text. */
const typed = new Map();
let heard = null;

// Keystrokes go to the form's draft without a redraw, so the draft is newer than the screen. See ui/drafts.py.
const draftKey = (field) => `knell:${field.form.dataset.draft}`;

function draftOf(field) {
  try {
    return { ...JSON.parse(localStorage.getItem(draftKey(field))) };
  } catch {
    return {};
  }
}

function showDraft(field) {
  const text = draftOf(field)[field.name];
  if (typeof text === "string" && !typed.has(field) && field.value !== text) field.value = text;
  fitToText(field);
}

function keep(field) {
  typed.set(field, typed.get(field) ?? []);
  fitToText(field);
  if (field.form.dataset.passing) return;
  const store = () => write(draftKey(field), JSON.stringify({ ...draftOf(field), [field.name]: field.value }));
  restored.then(store).catch(() => {}); // If storage is full, the app gets the words from the field, and says so.
}

function onKey({ key, target, ctrlKey, metaKey, shiftKey, isComposing }) {
  if (target.matches(TEXT)) {
    if (key !== "Enter" || isComposing || target.selectionStart !== target.value.length) return;
    typed.set(target, [...(typed.get(target) ?? []), { after: target.value, ctrlKey, metaKey, shiftKey }]);
  } else if (/^\S$/u.test(key) && !ctrlKey && !metaKey) {
    const field = document.querySelector("[data-testid=write]");
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }
}

/** What tells a button or link from the others, on this screen and on the live one. */
const meaning = (node) => JSON.stringify([node.dataset.do, node.hash, node.form?.dataset.draft, node.textContent]);

function onClick(event) {
  const { target } = event;
  if ((target.closest("label")?.control ?? target).matches(TEXT) || target.closest("summary, a[target]")) return;
  event.preventDefault();
  const node = target.closest(TAPPABLE);
  if (!node || heard) return;
  heard = meaning(node);
  node.dataset.heard = "";
}

/** Call once the remembered screen is in `app`. */
export function wake(app) {
  function on(type, handle) {
    const alone = (event) => (event.stopPropagation(), handle(event)); // the app listens before it has drawn
    document.addEventListener(type, alone, { capture: true, signal: listening.signal });
  }
  on("input", ({ target }) => target.matches(TEXT) && keep(target));
  on("focusin", ({ target }) => target.matches(TEXT) && showDraft(target));
  on("change", () => {});
  on("submit", (event) => event.preventDefault());
  on("keydown", onKey);
  app.addEventListener("click", (event) => (event.stopPropagation(), onClick(event)), { signal: listening.signal });
  for (const field of app.querySelectorAll("input, select, textarea")) {
    if (field.matches(TEXT)) showDraft(field);
    else field.inert = true;
  }
}

function type(field, text) {
  if (field.value !== text) field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Gives the app the text, and each Enter at its place, since that may send a line. */
function retype(field, text, enters) {
  let [done, kept] = [0, ""];
  for (const { after, ...keys } of enters) {
    if (after.length < done || !text.startsWith(after) || !field.isConnected) continue;
    type(field, kept + after.slice(done));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true, ...keys }));
    kept = field.value;
    done = after.length + (!kept && text[after.length] === "\n" ? 1 : 0);
  }
  type(field, kept + text.slice(done));
}

/** Call before the first live draw. What was typed and tapped is passed on once Python has returned. */
export function handOver(app) {
  listening.abort();
  const focused = document.activeElement;
  const fields = [...app.querySelectorAll(TEXT)].filter((field) => typed.has(field) || field === focused);
  const before = fields.map((old) => {
    const { name, value, selectionStart, selectionEnd, form } = old;
    return { old, name, value, selectionStart, selectionEnd, draft: form.dataset.draft };
  });
  for (const node of app.querySelectorAll("[inert]:is(input, select, textarea)")) node.inert = false;
  delete app.querySelector("[data-heard]")?.dataset.heard;

  queueMicrotask(() => {
    for (const { old, name, value, selectionStart, selectionEnd, draft } of before) {
      const field = [...app.querySelectorAll(TEXT)].find((live) => live.name === name && live.form.dataset.draft === draft);
      if (!field) continue; // Its words wait in the draft.
      if (typed.has(old)) retype(field, value, typed.get(old));
      if (old !== focused) continue;
      field.focus({ preventScroll: field === old });
      const moved = field.selectionStart !== selectionStart; // Setting it needlessly would end a composition.
      if (moved && field.value === value) field.setSelectionRange(selectionStart, selectionEnd);
    }
    // The game may have moved on, so the tap counts only if the same button is still there to be tapped.
    const tapped = [...app.querySelectorAll(TAPPABLE)].find((node) => meaning(node) === heard);
    if (!app.querySelector("dialog[open]")) tapped?.click();
  });
}
