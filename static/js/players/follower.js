// A player's end of an invitation. It only ever reads.

import { RelayClock, subscribe } from "./ntfy.js";
import { LAST, topicOf, unseal } from "./sealing.js";

/**
 * Calls `shown(snapshot, age, live)` with the highest valid snapshot so far, its age in milliseconds, and whether it
 * is news and not catching up. Calls `touch` with "" when in touch, "unreachable" when not, and "ended" for good.
 */
export function follow(relay, link, shown, touch) {
  const clock = new RelayClock();
  let [best, told, opening, stopped] = [null, null, 0, false];
  let close = () => {};

  function stop() {
    stopped = true;
    close();
  }

  function tell(live) {
    told = best;
    shown(best.snapshot, Math.max(0, Math.round(clock.now() - best.sent)), live);
  }

  async function heard(text, taken, live) {
    opening++;
    const message = await unseal(link, text);
    opening--;
    // Nothing is sent after the relay has taken it, whatever the Guide's clock was doing.
    if (message && message.number > (best?.number ?? 0)) {
      best = { ...message, sent: Math.min(message.sent, taken + 1000), live: live && !message.late };
    }
    // What the relay has kept comes in a rush, of which only the highest is worth drawing.
    if (stopped || opening || best === told) return;
    if (best.number !== LAST) return tell(best.live);
    stop();
    touch("ended");
  }

  function opened() {
    touch("");
    if (told && told === best) tell(false); // The clock has just been set.
  }

  topicOf(link).then((topic) => {
    if (!stopped) close = subscribe(relay, topic, clock, { opened, heard, lost: () => touch("unreachable") });
  });
  return { stop };
}
