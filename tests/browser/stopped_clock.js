// Stops a page's time, its timers and its events' time stamps, until the test calls `clock.pass`.
// Playwright's own clock would stop frames too, and a reaction is timed from a real one.
{
  const [later, cancel, nextFrame] = [setTimeout, clearTimeout, requestAnimationFrame];
  const timers = new Map();
  let lastId = 1e6;
  const clock = { now: 1000 + Math.ceil(performance.now()), touchedAt: null, pass };
  // A reload restarts `performance.now()`, as ever, while the date carries on from where it stood.
  const origin = Number(sessionStorage.date ?? Date.now()) - clock.now;

  function schedule(act, ms, every) {
    timers.set(++lastId, { id: lastId, act, at: clock.now + ms, every });
    return lastId;
  }

  /** Runs each timer that falls due, and lets the page answer it before the next. */
  async function pass(ms) {
    const end = clock.now + ms;
    // Preact's effects, which set timers, run just after a frame.
    await new Promise((done) => nextFrame(() => later(done)));
    for (;;) {
      const [timer] = [...timers.values()].sort((a, b) => a.at - b.at);
      if (!timer || timer.at > end) break;
      clock.now = Math.max(clock.now, timer.at);
      if (timer.every) timer.at += timer.every;
      else timers.delete(timer.id);
      timer.act();
      await new Promise((done) => later(done));
    }
    clock.now = end;
    sessionStorage.date = Date.now();
  }

  window.clock = clock;
  window.setTimeout = (act, ms) => (ms > 0 ? schedule(act, ms) : later(act));
  window.setInterval = (act, ms) => schedule(act, ms, ms);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id) || cancel(id);
  performance.now = () => clock.now;
  Date.now = () => origin + clock.now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock.touchedAt ?? clock.now });
}
