import { useLayoutEffect } from "preact/hooks";
import { LATE_TAP_MS } from "../../ui/input/late-taps.ts";
import { usePlayer } from "../player/use-player.tsx";
import { isKey } from "../table/keys.ts";
import { timeOf } from "../table/touch.ts";

/** A finger may be on its way when the verdict takes the table away. That tap is still timed. */
export function useLateTap(act: (touchedAt: number) => void) {
  const { pane, getState } = usePlayer();
  useLayoutEffect(() => {
    const tapped = (event: Event) => act(timeOf(event));
    const pressed = (event: KeyboardEvent) => {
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
