// Where the keyboard's focus goes.
import { useLayoutEffect } from "../../vendor/hooks.js";

export const isCoveredBySheet = () => !!document.querySelector("dialog[open]");

/** Moves the focus to the start of the screen, unless a sheet is open over it. */
export function focusScreen() {
  const main = document.querySelector("main");
  if (!main || isCoveredBySheet()) return;
  main.tabIndex = -1;
  main.focus();
}

/**
 * Each new screen starts at its top, with the focus on it. So does each round, or the space bar
 * would press whichever button had the focus before.
 * @type {(screen: string, inRound: boolean) => void}
 */
export function useScreenFocus(screen, inRound) {
  useLayoutEffect(() => {
    focusScreen();
    scrollTo(0, 0);
  }, [screen, inRound]);
}

/**
 * A button that is pressed may vanish or be greyed out. The focus then waits at the start of its bar.
 * @type {(selector: string, changes: unknown[]) => void}
 */
export function useFocusInBar(selector, changes) {
  useLayoutEffect(() => {
    const bar = /** @type {HTMLElement} */ (document.querySelector(selector));
    if (!document.activeElement?.matches("body, :disabled")) return;
    bar.tabIndex = -1;
    bar.focus();
  }, changes);
}
