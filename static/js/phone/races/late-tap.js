import { useLayoutEffect } from "preact/hooks";
import { LATE_TAP_MS } from "../../ui/input/late-taps.js";
import { usePlayer } from "../../ui/use-player.js";
import { timeOf } from "../table/touch.js";

/**
 * A finger may be on its way when the verdict takes the table away. That tap is still timed.
 * @param {(touchedAt: number) => void} act
 */
export function useLateTap(act) {
  const { pane } = usePlayer();
  useLayoutEffect(() => {
    const { frame } = pane;
    const listen = (/** @type {Event} */ event) => {
      if (!(event instanceof KeyboardEvent) || event.key === " ") act(timeOf(event));
    };
    return () => {
      for (const type of ["pointerdown", "keydown"]) {
        frame.addEventListener(type, listen);
        setTimeout(() => frame.removeEventListener(type, listen), LATE_TAP_MS);
      }
    };
  }, []);
}
