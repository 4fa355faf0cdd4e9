// The preview stops after some pages. When the browser's own Print is used, the rest is drawn first.

addEventListener("beforeprint", () => document.querySelector("[data-before-print]")?.click());
