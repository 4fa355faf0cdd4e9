// Plays a long evening quickly. The clock is simulated, and every one of the app's timers still fires.

(() => {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    globalThis.wasmMemory ??= instance.exports?.memory;
    return instance;
  };

  const timers = new Map();
  let now = Date.now();
  let lastId = 0;
  Date.now = () => now;
  globalThis.setTimeout = (call, wait = 0) => (timers.set(++lastId, { call, at: now + wait }), lastId);
  globalThis.clearTimeout = (id) => timers.delete(id);

  function pass(time) {
    const end = now + time;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!timer || timer.at > end) break;
      timers.delete(id);
      now = timer.at;
      timer.call();
    }
    now = end;
  }

  // A tap that opens a dialog or a screen is not a move. Each move stores a new revision.
  const record = () => localStorage.getItem("knell:c:bench");

  globalThis.makeMoves = async (moves, gap) => {
    for (let made = 0, taps = 0, idle = 0; made < moves; ) {
      const before = record();
      nextTap().click();
      // A frame after every tap would double the length of the run.
      await (++taps % 50 ? null : new Promise(requestAnimationFrame));
      if (record() !== before) {
        [made, idle] = [made + 1, 0];
        pass(gap);
      } else if (++idle > 100) throw new Error(`The game is stuck at: ${document.body.innerText}`);
    }
  };
})();
