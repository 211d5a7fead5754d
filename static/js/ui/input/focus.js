// Where the keyboard's focus goes.
import { useLayoutEffect } from "preact/hooks";
import { usePlayer } from "../use-player.js";

/** @import { Pane } from "../pane.js" */

/** @param {Pane} pane */
export const isCoveredBySheet = ({ content }) => !!content.querySelector("dialog[open]");

/**
 * Moves the focus to the start of the screen, unless it is needed in a sheet or a field.
 * @param {Pane} pane
 */
export function focusScreen(pane) {
  const main = /** @type {HTMLElement | null} */ (pane.content.querySelector("[data-main]"));
  const neighbourIsBusy = !pane.hasKeys() && document.activeElement?.closest("input, dialog");
  if (!main || isCoveredBySheet(pane) || neighbourIsBusy) return;
  main.tabIndex = -1;
  main.focus();
}

/**
 * Each new screen starts at its top, with the focus on it. So does each round, or the space bar
 * would press whichever button had the focus before.
 * @type {(screen: string, inRound: boolean) => void}
 */
export function useScreenFocus(screen, inRound) {
  const { pane } = usePlayer();
  useLayoutEffect(() => {
    focusScreen(pane);
    pane.scroller.scrollTo(0, 0);
  }, [screen, inRound]);
}

/**
 * A button that is pressed may vanish or be greyed out. The focus then waits at the start of its bar.
 * @type {(selector: string, changes: unknown[]) => void}
 */
export function useFocusInBar(selector, changes) {
  const { pane } = usePlayer();
  useLayoutEffect(() => {
    const bar = /** @type {HTMLElement} */ (pane.content.querySelector(selector));
    if (!document.activeElement?.matches("body, :disabled")) return;
    bar.tabIndex = -1;
    bar.focus();
  }, changes);
}
