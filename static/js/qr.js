// A link as a QR code, which can fill the screen or be saved as an image.

import { h } from "preact";

// Whole pixels for each square, so that a saved image stays sharp.
const PIXELS = 8;
let drawn;

function save(name, { size, d }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size * PIXELS, height: size * PIXELS });
  const pen = canvas.getContext("2d");
  pen.scale(PIXELS, PIXELS);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "#000";
  pen.fill(new Path2D(d));
  canvas.toBlob((blob) => {
    const files = [new File([blob], name, { type: blob.type })];
    // In an installed iOS app a download can silently do nothing.
    if (navigator.standalone && navigator.canShare?.({ files })) return void navigator.share({ files }).catch(() => {});
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

const fill = (button, wanted) => button.setAttribute("aria-pressed", wanted);

function encode(text) {
  const { data, size } = require("uqr").encode(text, { border: 4 }); // set up at its first use, not at each start
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { text, size, d: squares.join("") };
}

export function qrCode(text, name) {
  if (drawn?.text !== text) drawn = encode(text);
  const code = drawn;
  const { size, d } = code;
  const picture = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
  picture.style = { "--squares": size };
  const filling = {
    type: "button",
    class: "button small",
    "aria-pressed": "false",
    onClick: ({ currentTarget: button }) => fill(button, button.getAttribute("aria-pressed") !== "true"),
    onBlur: ({ currentTarget: button }) => document.hasFocus() && fill(button, false),
    onKeyDown(event) {
      if (event.key !== "Escape" || event.currentTarget.getAttribute("aria-pressed") !== "true") return;
      event.preventDefault(); // The dialog stays.
      fill(event.currentTarget, false);
    },
  };
  const saving = { type: "button", class: "button small", onClick: () => save(name, code) };
  return h(
    "div",
    { class: "qr-code" },
    h("svg", picture, h("path", { d })),
    h("div", { class: "row centred" }, h("button", filling, "Fill the screen"), h("button", saving, "Save as an image")),
  );
}
