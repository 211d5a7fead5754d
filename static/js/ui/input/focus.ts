// Where the keyboard's focus goes.

import { useLayoutEffect } from "preact/hooks";
import type { Pane } from "../pane.tsx";
import { useViewer } from "../use-viewer.ts";

export const isCoveredBySheet = ({ content }: Pane) => !!content.querySelector("dialog[open]");

/** Moves the focus to the start of the screen, unless it is needed in a sheet or a field. */
export function focusScreen(pane: Pane) {
  const main = pane.content.querySelector<HTMLElement>("[data-main]");
  const neighbourIsBusy = !pane.hasKeys() && document.activeElement?.closest("input, dialog");
  if (!main || isCoveredBySheet(pane) || neighbourIsBusy) return;
  main.tabIndex = -1;
  main.focus();
}

/**
 * Each new screen starts at its top, with the focus on it. So does each round, or the space bar
 * would press whichever button had the focus before.
 */
export function useScreenFocus(screen: string, inRound: boolean) {
  const { pane } = useViewer();
  useLayoutEffect(() => {
    // A guest may have begun typing before the script came.
    if (pane.content.querySelector("form input:focus")) return;
    focusScreen(pane);
    pane.scroller.scrollTo(0, 0);
  }, [screen, inRound]);
}

/**
 * A button that is pressed may vanish or be greyed out. The focus then waits at the start of its bar.
 */
export function useFocusInBar(selector: string, changes: unknown[]) {
  const { pane } = useViewer();
  useLayoutEffect(() => {
    const bar = pane.content.querySelector<HTMLElement>(selector);
    if (!bar || !document.activeElement?.matches("body, :disabled")) return;
    bar.tabIndex = -1;
    bar.focus();
  }, changes);
}
