// No control acts on a tap that was meant for the one that it replaced. For a moment after such a
// change, an invisible shield lies over the place and takes the tap instead.

export const LATE_TAP_MS = 600;
const FINGER_PX = 96;
const CONTROLS = "button, a, summary, dialog";

/**
 * Watches what is under the finger after every tap in a pane, in case a second tap follows.
 * `content` is all that the pane shows, and goes when it does.
 */
export function createShield(pane: HTMLElement, content: HTMLElement) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let watcher: MutationObserver | undefined;
  let timer = 0;

  function lower() {
    clearTimeout(timer);
    watcher?.disconnect();
    shield.remove();
  }

  function restart() {
    lower();
    timer = setTimeout(lower, LATE_TAP_MS);
  }

  function raise(place = "left: 0; top: 0; width: 100%; height: 100%") {
    watcher?.disconnect();
    shield.style.cssText = `position: fixed; z-index: 100; ${place}`;
    pane.append(shield);
  }

  function watchUnderFinger({ target, detail, clientX: x, clientY: y }: MouseEvent) {
    const control = target instanceof Element && target.closest(CONTROLS);
    // A keyboard's click has no place, and a round's moves are meant to be tapped again and again.
    if (!control || detail === 0 || control.hasAttribute("data-move")) return;
    const label = control.textContent;
    restart();
    watcher = new MutationObserver(() => {
      const now = document.elementFromPoint(x, y)?.closest(CONTROLS);
      if (now === control && now.textContent === label) return;
      // A box may be turned, and nothing of it may reach a neighbour's, so all of it is covered.
      if (pane.matches(".boxed")) return raise();
      const [left, top] = [x - FINGER_PX / 2, y - FINGER_PX / 2];
      raise(`left: ${left}px; top: ${top}px; width: ${FINGER_PX}px; height: ${FINGER_PX}px`);
    });
    watcher.observe(content, { subtree: true, childList: true });
  }

  content.addEventListener("click", watchUnderFinger, true);
  return {
    lower,
    /** Players tap all over the table, without looking, right up to the end of a round. */
    coverAll() {
      restart();
      raise();
    },
  };
}
