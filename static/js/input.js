import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { store } from "./state.js";

const pressed = new WeakSet();

/**
 * Handlers that act as the finger lands. Keyboards and screen readers send only a click.
 * @param {(event: Event) => void} act
 */
export const onTouch = (act) => ({
  onPointerDown(/** @type {PointerEvent} */ event) {
    if (event.button !== 0) return;
    pressed.add(Object(event.currentTarget));
    act(event);
  },
  onClick(/** @type {MouseEvent} */ event) {
    if (!pressed.delete(Object(event.currentTarget)) || event.detail === 0) act(event);
  },
});

/** @type {(key: string, act: (event: Event) => void) => void} */
export function useKey(key, act) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) latest.current(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [key]);
}

const inGame = () => !!store.room?.you && !["lobby", "over"].includes(store.room.phase);

/** Keep a spare history entry during a game, for a stray Back or edge swipe to use up. */
export function guardBack() {
  if (inGame() && !history.state?.spare) history.pushState({ ...history.state, spare: true }, "");
}

addEventListener("popstate", () => {
  if (inGame()) guardBack();
  else if (!history.state?.spare && !location.hash) history.back();
});

const LATE_TAP_MS = 600;
let settled = 0;

/** A tap that was meant for a card must not press the button that has just taken its place. */
export function ignoreLateTaps() {
  const { classList } = document.documentElement;
  classList.add("settling");
  clearTimeout(settled);
  settled = setTimeout(() => classList.remove("settling"), LATE_TAP_MS);
}
