// No control acts on the second half of a double tap, or on a tap that was meant for whatever it
// replaced. For a moment, an invisible shield lies over the place and takes the tap instead.

export const LATE_TAP_MS = 600;
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 56;
const CONTROLS = "button, a, summary, dialog";

function raise(parent: HTMLElement, place: string, ms: number) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `position: fixed; z-index: 100; ${place}`;
  // A press on it must not take the focus from a field or a sheet.
  shield.onmousedown = (event) => event.preventDefault();
  parent.append(shield);
  setTimeout(() => shield.remove(), ms);
}

/** Follows a tap at this point of the window. A move, or `data-repeat`, is meant to be repeated. */
export function shieldAfterTap(target: EventTarget | null, x: number, y: number) {
  if (!(target instanceof Element) || target.closest("[data-move], [data-repeat], input, select"))
    return;
  if (!target.closest(CONTROLS)) return;
  const [left, top] = [x - FINGER_PX / 2, y - FINGER_PX / 2];
  raise(
    document.body,
    `left: ${left}px; top: ${top}px; width: ${FINGER_PX}px; height: ${FINGER_PX}px`,
    DOUBLE_TAP_MS,
  );
}

// A keyboard's click has no place.
const heardClick = ({ target, detail, clientX, clientY }: MouseEvent) =>
  detail > 0 && shieldAfterTap(target, clientX, clientY);

/** The shield belongs to the page, because a tap may rearrange its panes. */
export const guardDoubleTaps = () => document.addEventListener("click", heardClick, true);

export const createShield = (pane: HTMLElement) => ({
  /** Nothing may delay a move. */
  lower() {
    for (const shield of document.querySelectorAll(".shield")) {
      if (shield.parentNode === pane || shield.parentNode === document.body) shield.remove();
    }
  },
  /** Players tap all over the table, without looking, right up to the end of a round. */
  coverAll: () => raise(pane, "left: 0; top: 0; width: 100%; height: 100%", LATE_TAP_MS),
});
