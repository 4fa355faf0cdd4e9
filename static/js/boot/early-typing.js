// Words typed on the remembered screen. They are stored beside their form's draft until the live field can take them.
// That screen may be out of date, so each is kept with the text that it was typed onto.

import { restored, write } from "../safety.js";

export const TEXT = "form[data-draft] :is(textarea, input:not([type]), input[type=text], input[type=search])";
const EARLY = ":early";

const draftKey = (field) => `knell:${field.form.dataset.draft}`; // see ui/drafts.py
export const keyOf = (field) => `${draftKey(field)}:${field.name}${EARLY}`;

function stored(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    return {};
  }
}

/** `{onto, text}` by key, and for this visit's the `enters` pressed at the end of the text. */
const waiting = new Map();

/** Takes up what an interrupted start left. */
export function findEarlyTyping() {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith("knell:") && key.endsWith(EARLY))) {
      const { onto, text } = stored(key);
      if (typeof onto === "string" && typeof text === "string" && !waiting.has(key)) {
        waiting.set(key, { onto, text, enters: [] });
      }
    }
  } catch {
    // Blocked storage.
  }
}

/** Keystrokes go to the draft without a redraw, so it is newer than any remembered screen. */
export const latestText = (field) => waiting.get(keyOf(field))?.text ?? stored(draftKey(field))[field.name];

/** Call before the field changes. */
export function typingIn(field) {
  if (!waiting.has(keyOf(field))) waiting.set(keyOf(field), { onto: field.value, text: field.value, enters: [] });
  return waiting.get(keyOf(field));
}

export function keep(field) {
  const { onto, text } = Object.assign(typingIn(field), { text: field.value });
  // If storage is full, the app still gets the words, and says so.
  restored.then(() => write(keyOf(field), JSON.stringify({ onto, text }))).catch(() => {});
}

/** `text`, as if it had been typed onto `live`. In doubt, both are kept. */
function rebased(text, onto, live) {
  if (live === onto || (live.length > onto.length && text.startsWith(live))) return text;
  return text.startsWith(onto) ? live + text.slice(onto.length) : [live, text].filter(Boolean).join("\n");
}

function type(field, text) {
  if (field.value !== text) field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function pressEnter(field, keys) {
  const how = { bubbles: true, cancelable: true };
  if (!field.dispatchEvent(new KeyboardEvent("keydown", { ...how, ...keys, key: "Enter" }))) return;
  field.dispatchEvent(new InputEvent("beforeinput", { ...how, inputType: "insertLineBreak" }));
}

/** Types it again for the app, with each Enter in its place, since that may send a line. */
function retype(field, { onto, text: typed, enters }) {
  const live = field.defaultValue; // as the app drew it
  const text = rebased(typed, onto, live);
  let [done, kept] = [0, ""];
  for (const { after, keys } of enters) {
    const line = rebased(after, onto, live);
    const broken = text[line.length] === "\n";
    if (line.length < done || !text.startsWith(line) || !(broken || keys.ctrlKey || keys.metaKey)) continue;
    const before = kept + line.slice(done);
    type(field, before);
    pressEnter(field, keys);
    kept = field.value;
    done = line.length + (broken && kept !== before ? 1 : 0);
  }
  type(field, kept + text.slice(done));
}

/** Gives the live fields in `app` what waits for them. */
export function passOn(app) {
  for (const field of waiting.size ? app.querySelectorAll(TEXT) : []) {
    const [key, typing] = [keyOf(field), waiting.get(keyOf(field))];
    if (!waiting.delete(key)) continue;
    retype(field, typing);
    restored.then(() => write(key)).catch(() => {});
  }
}
