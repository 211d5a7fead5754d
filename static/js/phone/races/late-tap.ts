import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LATE_TAP_MS } from "../../ui/input/late-taps.ts";
import { usePlayer } from "../player/use-player.tsx";
import { isKey } from "../table/keys.ts";
import { timeOf } from "../table/touch.ts";

/** A finger may be on its way to `target` when the verdict takes that away. It is still timed. */
export function useLateTap(target: RefObject<HTMLElement>, act: (touchedAt: number) => void) {
  const { getState } = usePlayer();
  useLayoutEffect(() => {
    const button = target.current;
    return () => {
      const { left, right, top, bottom } = button?.getBoundingClientRect() ?? new DOMRect();
      const tapped = (event: PointerEvent) => {
        const { clientX: x, clientY: y } = event;
        if (left < x && x < right && top < y && y < bottom) act(timeOf(event));
      };
      const pressed = (event: KeyboardEvent) => {
        const key = getState().screen.device.keys?.signal;
        if (key && isKey(event, key)) act(timeOf(event));
      };
      addEventListener("pointerdown", tapped);
      addEventListener("keydown", pressed);
      setTimeout(() => {
        removeEventListener("pointerdown", tapped);
        removeEventListener("keydown", pressed);
      }, LATE_TAP_MS);
    };
  }, []);
}
