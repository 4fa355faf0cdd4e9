// The Guide's end of an invitation. It holds a stream too, which is how it learns that the relay has restarted.
// It can do without one, since a table on one Wi-Fi may have taken all that their address is allowed.

import { backOff, post, RelayClock, subscribe } from "./ntfy.js";
import { LAST, seal, unseal } from "./sealing.js";

// A lone change goes at once, and so do a few more. After that they go no faster than ntfy's limit refills.
const BURST = 8;
const REFILL = 5000;
const WHEN_SPENT = 600_000;
// Each new stream costs a message, and a post finds out for itself whether the relay is there.
const SILENT = 900_000;

/**
 * `compose(number)` is asked for the snapshot as each message is about to go, so changes coalesce and none is stale.
 * It may decline. `touch` is called with "" when in touch, else with the trouble, or "ended". `pulse` is called every
 * second while the page is hidden.
 */
export function publish(relay, invitation, compose, touch, pulse) {
  const clock = new RelayClock();
  let { number = 0 } = invitation;
  let [wanted, busy, stopped] = [true, false, false];
  let connected = null; // Until the stream has opened or failed.
  let [failures, rested, timer] = [0, 0, null];
  let late = true; // What follows an opening or a failure is catching up, and rings no bell.

  function later(milliseconds) {
    timer = setTimeout(() => {
      timer = null;
      consider();
    }, milliseconds);
  }

  function consider() {
    if (!wanted || connected === null || busy || timer || stopped) return;
    const now = clock.now();
    if (rested < now || rested > now + BURST * REFILL) rested = now; // The second is a clock that was set back.
    const early = rested - now - (BURST - 1) * REFILL;
    if (early > 0) return later(early);
    rested += REFILL;
    send();
  }

  async function send() {
    const sent = clock.now();
    // Never below the relay's time, so a number is not used twice even if the device has forgotten the last.
    number = Math.max(number + 1, Math.floor(sent / 1000));
    wanted = false;
    const snapshot = compose(number);
    if (!snapshot) return;
    busy = true;
    const message = { number, sent, late, snapshot };
    late = false;
    const body = await seal(invitation, message);
    const asked = Date.now();
    const { trouble, time } = await post(relay, invitation.topic, body);
    busy = false;
    if (stopped) return;
    if (trouble) {
      wanted = late = true;
      later(backOff(failures++, trouble === "spent" ? WHEN_SPENT : undefined));
    } else {
      failures = 0;
      // It went with too early a time, and looks stale. One that is too late, a follower puts right.
      if (clock.set(time, asked) > 2000) wanted = true;
    }
    touch(trouble);
    consider();
  }

  const close = subscribe(relay, invitation.topic, clock, {
    silent: SILENT,
    opened() {
      clearTimeout(timer);
      late ||= !connected;
      [wanted, connected, timer] = [true, true, null];
      consider();
    },
    // A crash can undo the storing of a number, or the forgetting of keys. The relay then remembers better.
    async heard(text) {
      const used = (await unseal(invitation.link, text))?.number ?? 0;
      if (stopped || used <= number) return;
      if (used === LAST) return touch("ended");
      [number, wanted, late] = [used, true, true];
      consider();
    },
    lost() {
      if (connected === false) return;
      [wanted, connected] = [true, false];
      consider();
    },
  });
  const quieten = whileHidden(pulse);

  return {
    changed() {
      wanted = true;
      queueMicrotask(consider); // After the change has been drawn and saved.
    },
    stop(finish) {
      if (finish && wanted && !stopped) send();
      stopped = true;
      clearTimeout(timer);
      close();
      quieten();
    },
  };
}

/** Sends a link's last message, for as long as it takes, and then calls `done`. */
export async function sayFarewell(relay, topic, farewell, done) {
  for (let failures = 0; (await post(relay, topic, farewell)).trouble; failures++) {
    await new Promise((resume) => setTimeout(resume, backOff(failures, WHEN_SPENT)));
  }
  done();
}

/** A hidden page's chain of timers is slowed to one a minute. A timer that a message sets is in no chain. */
function whileHidden(pulse) {
  const { port1, port2 } = new MessageChannel();
  let timer;
  port1.onmessage = () => {
    timer = setTimeout(() => {
      port2.postMessage(0);
      if (globalThis.document?.hidden) pulse();
    }, 1000);
  };
  port2.postMessage(0);
  return () => {
    clearTimeout(timer);
    port1.close();
  };
}
