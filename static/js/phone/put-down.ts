import { useLayoutEffect } from "preact/hooks";
import { usePlayer, usePlayerStore } from "./player/use-player.tsx";

// A screen reader sends only a click.
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "click"];

/** While the room takes this phone to have been put down, any touch tells it otherwise. */
export function usePickingUp() {
  const { pane, tell } = usePlayer();
  const putDown = usePlayerStore((s) => s.server.link === "online" && !!s.server.room?.put_down);
  useLayoutEffect(() => {
    if (!putDown) return;
    function pickedUp(event: Event) {
      const heardAlready = event.type === "click" && event instanceof UIEvent && event.detail > 0;
      // The touch may be a move in a race, which must go first.
      if (!heardAlready) setTimeout(() => tell("here"));
    }
    for (const sign of SIGNS_OF_LIFE) pane.frame.addEventListener(sign, pickedUp, true);
    return () => {
      for (const sign of SIGNS_OF_LIFE) pane.frame.removeEventListener(sign, pickedUp, true);
    };
  }, [putDown]);
}
