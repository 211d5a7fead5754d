// Times every frame, and looks at a tapped card in the first frame after the tap.
const cardsBeside = (slot) => slot.parentElement.querySelectorAll("[data-testid=card]");
// Only a round has places for cards. The list keeps itself up to date, so a frame searches nothing.
const slots = document.getElementsByClassName("slot");

window.observe = (seconds) => {
  const seen = { round: [], between: [], taps: [] };

  const touched = ({ target, timeStamp }) => {
    const slot = target.closest("[data-testid=card]");
    const racing = document.querySelector("[data-signalled=true]");
    if (!slot || racing || cardsBeside(slot).length < 4) return; // The rules would not let it pass.
    const card = slot.dataset.card;
    requestAnimationFrame(() => {
      const leaving = slot.querySelector(".leaving");
      const style = leaving && getComputedStyle(leaving);
      const shifted = !!style && style.opacity > 0 && !new DOMMatrix(style.transform).isIdentity;
      const moved = shifted && slot.dataset.card !== card;
      seen.taps.push({ moved, ms: performance.now() - timeStamp });
    });
  };
  addEventListener("pointerdown", touched, { capture: true });

  return new Promise((resolve) => {
    const end = performance.now() + seconds * 1000;
    // A frame's own time stamp is the display's beat, so a missed beat shows as 33 ms.
    const frame = (before) => (now) => {
      if (before) seen[slots.length ? "round" : "between"].push(now - before);
      if (now < end) requestAnimationFrame(frame(now));
      else resolve(seen);
    };
    requestAnimationFrame(frame(null));
  });
};
