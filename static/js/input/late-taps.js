// No control acts on a tap that was meant for the one that it replaced. For a moment after such a
// change, an invisible shield lies over the place and takes the tap instead.

const LATE_TAP_MS = 600;
const FINGER_PX = 96;
const CONTROLS = "button, a, summary, dialog";

/** @type {HTMLElement | undefined} */
let shield;
/** @type {MutationObserver | undefined} */
let watcher;
let timer = 0;

/** Watches what is under the finger after every tap, in case a second tap follows. */
export function catchLateTaps() {
  addEventListener("click", watchUnderFinger, true);
}

/** Players tap all over the table, without looking, right up to the end of a round. */
export function shieldWholeScreen() {
  restart();
  raiseShield("left: 0; top: 0; width: 100%; height: 100%");
}

export function lowerShield() {
  clearTimeout(timer);
  watcher?.disconnect();
  shield?.remove();
}

function restart() {
  lowerShield();
  timer = setTimeout(lowerShield, LATE_TAP_MS);
}

/** @param {string} place */
function raiseShield(place) {
  watcher?.disconnect();
  shield = document.createElement("div");
  shield.style.cssText = `position: fixed; z-index: 100; ${place}`;
  document.body.append(shield);
}

/** @param {MouseEvent} tap */
function watchUnderFinger({ target, detail, clientX: x, clientY: y }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  // A keyboard's click has no place, and a round's moves are meant to be tapped again and again.
  if (!control || detail === 0 || control.hasAttribute("data-move")) return;
  const label = control.textContent;
  restart();
  watcher = new MutationObserver(() => {
    const now = document.elementFromPoint(x, y)?.closest(CONTROLS);
    if (now === control && now.textContent === label) return;
    const [left, top] = [x - FINGER_PX / 2, y - FINGER_PX / 2];
    raiseShield(`left: ${left}px; top: ${top}px; width: ${FINGER_PX}px; height: ${FINGER_PX}px`);
  });
  watcher.observe(document.body, { subtree: true, childList: true });
}
