// Root listeners. Nodes name their actions as data, and each goes to Python's one callback as JSON.

import { ignoreDoubleTaps } from "./double-taps.js";
import { openDialog } from "./page.js";
import { listenForKeys } from "./shortcuts.js";

function valuesOf(form) {
  const values = {};
  for (const field of form.elements) {
    if (!field.name || (field.type === "radio" && !field.checked)) continue;
    values[field.name] = field.type === "checkbox" ? field.checked : field.value;
  }
  return values;
}

export function listen(callback) {
  // A patch can blur a field, whose change event must wait until Python has returned.
  let busy = false;
  function send(action, more) {
    if (busy) return queueMicrotask(() => send(action, more));
    busy = true;
    try {
      callback(JSON.stringify({ ...(typeof action === "string" ? JSON.parse(action) : action), ...more }));
    } finally {
      busy = false;
    }
  }
  const on = (type, handle, options) => document.addEventListener(type, handle, options);

  on("click", (event) => {
    const node = event.target.closest("button[data-do], a[href^='#']");
    if (node?.dataset.do) send(node.dataset.do);
    else if (node && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      send({ do: "page.go", to: node.getAttribute("href") });
    } else if (event.target === openDialog() && !event.target.querySelector("input, textarea")) {
      send({ do: "page.close" });
    }
  });
  on("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.do) send(event.target.dataset.do, { values: valuesOf(event.target) });
  });
  on("input", ({ target }) => {
    if (target.form?.dataset.live && target.type !== "file") send(target.form.dataset.live, { values: valuesOf(target.form) });
  });
  on("change", ({ target }) => {
    const action = target.dataset.change ?? target.form?.dataset.change;
    if (!action) return;
    if (target.type === "file") send(action, { field: target.id });
    else send(action, { values: valuesOf(target.form) });
  });
  on("cancel", (event) => {
    if (!event.target.matches("dialog")) return;
    event.preventDefault();
    send({ do: "page.close" });
  }, true);
  // A second Escape closes a dialog whatever the page says.
  on("close", ({ target }) => target.isConnected && !target.open && send({ do: "page.close" }), true);

  // Fields that save when left must also save when the page is.
  function saveTyping() {
    const field = document.activeElement;
    if (field?.form?.dataset.change) send(field.form.dataset.change, { values: valuesOf(field.form) });
  }
  addEventListener("pagehide", saveTyping);
  // Back leaves the campaign without leaving the field. This listener is added before the app's own.
  addEventListener("popstate", () => document.activeElement?.form?.dataset.change && document.activeElement.blur());
  on("visibilitychange", () => document.hidden && saveTyping());
  ignoreDoubleTaps();
  listenForKeys();
}
