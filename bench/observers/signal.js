// Times a player apart from the page's own clock. When a signal enters the document, a mark goes in
// with it, and Chromium reports when the frame with that mark was presented (Element Timing).
const SIGNAL = "[data-testid=seat][data-signalled=true]";
let race = null;

// These are two ways in which a page could start its clock, and how early each was in each race.
window.earlyMs = { "Once the frame is painted": [], "The next frame's time stamp": [] };

function tryClocks(race) {
  const painted = new MessageChannel();
  race.starts = Promise.all([
    new Promise((done) => {
      painted.port1.onmessage = () => done(performance.now());
      requestAnimationFrame(() => painted.port2.postMessage(""));
    }),
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  ]);
}

new MutationObserver(() => {
  if (!race || race.mark || !document.querySelector(SIGNAL)) return;
  race.mark = Object.assign(document.createElement("p"), { textContent: "•" });
  race.mark.setAttribute("elementtiming", "signal");
  race.mark.style.cssText = "position: fixed; top: 0; left: 0; pointer-events: none";
  document.body.append(race.mark);
  tryClocks(race);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-signalled"] });

new PerformanceObserver((entries) => {
  const entry = entries.getEntries().find(({ element }) => element === race?.mark);
  if (!entry) return;
  race.shownAt = entry.presentationTime ?? entry.renderTime;
  const { shownAt, starts } = race;
  starts.then((times) =>
    Object.values(window.earlyMs).map((list, i) => list.push(shownAt - times[i])),
  );
  window.signalShown(performance.timeOrigin + race.shownAt);
}).observe({ type: "element" });

// The time that the browser stamped on the touch, however late the page gets to hear of it.
addEventListener("touchstart", ({ timeStamp }) => race?.touched(timeStamp - race.shownAt), {
  capture: true,
  passive: true,
});

/** Once the page shows these cards and no signal, starts to watch, and says where to tap. */
window.readyWith = async (cards) => {
  race?.mark?.remove();
  race = null;
  const shown = () => [...document.querySelectorAll("[data-testid=card]")];
  const same = () => `${shown().map((card) => card.dataset.card)}` === `${cards.filter(Boolean)}`;
  while (!same() || document.querySelector(SIGNAL)) await new Promise(requestAnimationFrame);
  window.reaction = new Promise((touched) => {
    race = { touched };
  });
  const box = document.querySelector("[data-testid=grab]").getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
