// What knell_web.browser.relay calls. It is fetched only when somebody shares or follows.

export { follow } from "./follower.js";
export { publish, sayFarewell } from "./publisher.js";
export { newKeys } from "./sealing.js";
