// Playing a round with a keyboard.

import { useLayoutEffect, useRef } from "preact/hooks";
import { focusScreen, isCoveredBySheet } from "../../ui/input/focus.ts";
import type { PlayerStore } from "../player/player.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { timeOf } from "./touch.ts";
import "./keys.css";

// A button can have the focus for many reasons, but only someone who has just tabbed to it means to
// press it.
let hasJustTabbed = false;

export function watchKeyboard({ setScreen, getState }: PlayerStore) {
  const seen = () => getState().screen.keyboard || setScreen({ keyboard: true });
  if (matchMedia("(hover: hover) and (pointer: fine)").matches) seen();
  addEventListener("click", () => {
    hasJustTabbed = false;
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key !== " ") hasJustTabbed = key === "Tab" || (key === "Shift" && hasJustTabbed);
    // A phone's own keyboard appears only for a text field.
    if (!(target instanceof HTMLInputElement)) seen();
  });
}

/**
 * A key is known by its place as well, because a French keyboard has "&" where others have "1",
 * and an Arabic one has no Latin letters.
 */
export const isKey = (event: KeyboardEvent, key: string): boolean =>
  event.key.toLowerCase() === key ||
  [`Digit${key}`, `Numpad${key}`].includes(event.code) ||
  (!/^[a-z]$/i.test(event.key) && event.code === `Key${key.toUpperCase()}`);

/** Gives this player's keys. Two who share a keyboard have a side of it each. */
export const useKeys = () => usePlayerStore((s) => s.screen.device.keys);

/**
 * The props that name a move's key. Where there is a keyboard it is drawn on the button too, which
 * then needs an `aria-label`, or the key would become part of its name.
 */
export function useKeyLabel(key: string | undefined) {
  const drawn = usePlayerStore((s) => s.screen.keyboard && key !== " ");
  const name = key === " " ? "Space" : key?.toUpperCase();
  return { "aria-keyshortcuts": name, "data-key": drawn ? name : null };
}

/** On a card or on Feint, Space still takes the spoon. Enter presses those. */
const pressesFocusedButton = ({ key, target }: KeyboardEvent) =>
  key === " " &&
  hasJustTabbed &&
  target instanceof HTMLButtonElement &&
  !target.hasAttribute("data-move");

export function useKey(key: string | undefined, act: (pressedAt: number) => void) {
  const { pane } = usePlayer();
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!key || !isKey(event, key) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return; // A neighbour is typing their name.
      if (pressesFocusedButton(event) || isCoveredBySheet(pane)) return;
      event.preventDefault();
      // Firefox would still press a focused button when the space bar comes up.
      if (key === " ") focusScreen(pane);
      if (!event.repeat) latest.current(timeOf(event));
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [key]);
}
