// What knell_web.browser.relay calls.

export { follow } from "./follower.js";
export { publish, sayFarewell } from "./publisher.js";
export { newKeys } from "./sealing.js";

export const keysUnder = (prefix) =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
