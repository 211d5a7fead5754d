// Playing a round with a keyboard.
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusScreen, isCoveredBySheet } from "../../ui/input/focus.js";
import { usePlayer } from "../../ui/use-player.js";
import { timeOf } from "./touch.js";

// A button keeps the focus after a click, but only someone who tabbed to it means to press it again.
let focusCameFromPointer = false;

/** @param {import("../../core/store.js").Store} store */
export function watchKeyboard({ dispatch, getState }) {
  const seen = () => getState().screen.keyboard || dispatch({ type: "keyboard_seen" });
  if (matchMedia("(hover: hover) and (pointer: fine)").matches) seen();
  addEventListener("pointerdown", () => {
    focusCameFromPointer = true;
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Tab") focusCameFromPointer = false;
    // A phone's own keyboard appears only for a text field.
    if (!(target instanceof HTMLInputElement)) seen();
  });
}

/**
 * A digit is known by its place as well, because a French keyboard has "&" where others have "1".
 * @type {(event: KeyboardEvent, key: string) => boolean}
 */
const isKey = (event, key) =>
  event.key.toLowerCase() === key || event.code === `Digit${key}` || event.code === `Numpad${key}`;

/**
 * On a card or on Feint, Space still takes the spoon. Enter presses those.
 * @param {KeyboardEvent} event
 */
const pressesFocusedButton = ({ key, target }) =>
  key === " " &&
  !focusCameFromPointer &&
  target instanceof HTMLButtonElement &&
  !target.hasAttribute("data-move");

/** @type {(key: string, act: (pressedAt: number) => void) => void} */
export function useKey(key, act) {
  const { pane } = usePlayer();
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => {
      if (!isKey(event, key) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!pane.hasKeys() || pressesFocusedButton(event) || isCoveredBySheet(pane)) return;
      event.preventDefault();
      // Firefox would still press a focused button when the space bar comes up.
      if (key === " ") focusScreen(pane);
      if (!event.repeat) latest.current(timeOf(event));
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [key]);
}
