import { useLayoutEffect } from "preact/hooks";
import { LATE_TAP_MS } from "../../ui/input/late-taps.js";
import { usePlayer } from "../../ui/use-player.js";
import { isKey } from "../table/keys.js";
import { timeOf } from "../table/touch.js";

/**
 * A finger may be on its way when the verdict takes the table away. That tap is still timed.
 * @param {(touchedAt: number) => void} act
 */
export function useLateTap(act) {
  const { pane, getState } = usePlayer();
  useLayoutEffect(() => {
    const tapped = (/** @type {Event} */ event) => act(timeOf(event));
    const pressed = (/** @type {KeyboardEvent} */ event) => {
      const key = getState().screen.device.keys?.signal;
      if (key && isKey(event, key)) tapped(event);
    };
    return () => {
      pane.frame.addEventListener("pointerdown", tapped);
      addEventListener("keydown", pressed);
      setTimeout(() => {
        pane.frame.removeEventListener("pointerdown", tapped);
        removeEventListener("keydown", pressed);
      }, LATE_TAP_MS);
    };
  }, []);
}
