// The page's side of the service worker (static/sw.js): is the app cached, and is there a newer one?

import { BUILD, cachedOffline } from "./boot.js";
import { takeDownloads } from "./boot/downloads.js";

const scope = new URL(".", document.baseURI).href;
let registration;
let updating = false;

/** Has a worker complete its cache. It answers `{build, cached}`. */
function ask(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage({ type: "check", build: BUILD }, [port2]);
  });
}

async function register() {
  // These files have just started the app, so they are sound. Leaving them to the HTTP cache is not enough:
  // a small or private one drops the largest, and the worker would download it a second time.
  const downloads = takeDownloads();
  const cache = await caches.open(`knell:${scope}`);
  await Promise.allSettled(downloads.map(([url, response]) => cache.put(url, response)));
  return navigator.serviceWorker.register("sw.js");
}

/** Starts caching the app, and calls `onChange({cached, update})` whenever either changes. Both start as false. */
export function watchOffline(onChange) {
  let state = { cached: false, update: false };
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const { active } = registration;
    // The next worker takes over only once this one has stopped, and a question would wake it again.
    if (updating || active?.state !== "activated") return;
    const { build, cached } = await ask(active);
    if (turn !== latest) return;
    if (cached && build === BUILD) cachedOffline();
    // A controller of another build means that another tab has taken the update.
    const behind = build !== BUILD && navigator.serviceWorker.controller !== null;
    const update = behind || registration.waiting !== null;
    if (cached !== state.cached || update !== state.update) onChange((state = { cached, update }));
  }

  function follow() {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", refresh);
    }
    refresh();
  }

  // A failed first install takes its registration with it, so that case registers again.
  async function check() {
    try {
      if (!registration?.active && !registration?.installing) registration = await register();
      registration.addEventListener("updatefound", follow);
      follow();
      await registration.update();
    } catch {
      // No network, blocked storage, or plain HTTP, which has no service workers. The app runs all the same.
    }
  }

  check();
  addEventListener("online", check);
  // An installed app can stay open for weeks without a navigation, which is when browsers look for an update.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Resolves once the worker is in none of these states. */
async function past(worker, ...states) {
  while (states.includes(worker?.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Activates the next version, fetching it if need be, and reloads this tab. Other tabs play on, and keep their offer. */
export async function applyUpdate() {
  updating = true;
  if (!registration?.waiting) {
    await registration?.update().catch(() => {});
    await past(registration?.installing, "installing");
  }
  const waiting = registration?.waiting;
  waiting?.postMessage({ type: "activate" });
  await past(waiting, "installed", "activating");
  updating = false; // The player may yet refuse the reload.
  location.reload();
}
