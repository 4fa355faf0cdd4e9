// A key presses the button whose `data-key` names it, so a shortcut exists exactly when its button does.

import { openDialog } from "./page.js";

const SECOND_DIGIT_MS = 700;
let digits = "";
let waiting = 0;

/** Of two dice trays, the one with the focus wins. */
function find(selector) {
  const scopes = [document.activeElement?.closest("[data-region]"), openDialog() ?? document];
  return scopes.map((scope) => scope?.querySelector(selector)).find(Boolean);
}

function press(key) {
  const target = find(`[data-key~="${CSS.escape(key)}"]`);
  // The focus follows the key, so that it lands on whatever the move asks next.
  target?.focus();
  if (!target?.matches("textarea, input")) target?.click();
  return Boolean(target);
}

function pressDigits() {
  clearTimeout(waiting);
  const face = digits === "0" ? "10" : digits;
  digits = "";
  return press(face);
}

/** On a d12, "1" may be the start of "12". */
function digit(key) {
  if (digits && !find(`[data-key="${digits}${key}"]`)) pressDigits();
  digits += key;
  if (!find(`[data-key="${digits}0"]`)) return pressDigits();
  waiting = setTimeout(pressDigits, SECOND_DIGIT_MS);
  return true;
}

/** In a long form, Enter must not send it half filled: it presses the field's own button, or goes to the next field. */
function movesOn(field) {
  if (!field.matches("input[data-enter-presses], [data-long] input")) return false;
  const fields = [...field.form.elements].filter((each) => each.matches("input, textarea, select, [type=submit]"));
  const shown = (each) => each.offsetParent && !each.closest("details:not([open])");
  if (field.dataset.enterPresses) document.getElementById(field.dataset.enterPresses).click();
  else fields.slice(fields.indexOf(field) + 1).find(shown)?.focus();
  return true;
}

function handle(event) {
  const { target, shiftKey } = event;
  const key = event.key?.toLowerCase();
  const typing = target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
  const command = event.ctrlKey || event.metaKey;
  if (typing) {
    // Out of the field, the single keys work again.
    if (key === "escape" && !event.isComposing && !openDialog()) target.closest("main")?.focus({ preventScroll: true });
    const sends = key === "enter" && !event.isComposing && (command || ("enterSends" in target.dataset && !shiftKey));
    if (sends) target.form?.requestSubmit();
    return sends || (key === "enter" && !event.isComposing && movesOn(target));
  }
  if (event.altKey || event.repeat) return false;
  if (command) return (key === "z" || key === "y") && press(shiftKey ? "y" : key);
  if (key === "enter" && digits) return pressDigits();
  if (/^\d$/.test(key)) return digit(key);
  return (key === "backspace" || !document.querySelector("[data-no-shortcuts]")) && press(key);
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => handle(event) && event.preventDefault());
}
