// What page.js does for the players' view after each draw.

import { holdPlayers } from "./back.js";
import { fitPlayers } from "./fit.js";

export function afterDraw(place) {
  holdPlayers(document.querySelector("[data-guarded]") ? place : "");
  fitPlayers();
}
