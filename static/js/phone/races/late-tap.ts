import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LATE_TAP_MS } from "../../ui/input/late-taps.ts";
import { usePlayer } from "../player/use-player.tsx";
import { isKey } from "../table/keys.ts";
import { isPalm, timeOf } from "../table/touch.ts";

/**
 * A finger may be on its way to `target` when the verdict takes that away. It is still timed.
 * Where people share a target, `isOwn` says whether a spot so far from its centre is this player's.
 */
export function useLateTap(
  target: RefObject<HTMLElement>,
  act: (touchedAt: number) => void,
  isOwn = (_x: number, _y: number) => true,
) {
  const { getState } = usePlayer();
  // The screen may have been turned since the round began.
  const latest = useRef(isOwn);
  latest.current = isOwn;
  useLayoutEffect(() => {
    const button = target.current;
    return () => {
      const { left, right, top, bottom } = button?.getBoundingClientRect() ?? new DOMRect();
      const tapped = (event: PointerEvent) => {
        const { clientX: x, clientY: y } = event;
        const within = left < x && x < right && top < y && y < bottom;
        if (
          within &&
          !isPalm(event) &&
          latest.current(x - (left + right) / 2, y - (top + bottom) / 2)
        )
          act(timeOf(event));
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
