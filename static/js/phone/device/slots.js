// Each person on a device has a numbered slot, which holds their token and their choices.
import { boot } from "../../core/boot.js";

export const OWNER = 1;
const SLOTS = [OWNER, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} slot */
export const prefixOf = (slot) => (slot === OWNER ? "" : `${slot}.`);

/**
 * Remembers which slots are on the screen in this room, and which it has shut out.
 * @param {import("../../core/memory.js").Memory} memory
 */
export function slotsOf({ browser, playsAsAnother }) {
  // A tab that plays as a second person has no part in the device's panes.
  const read = (/** @type {string} */ key) =>
    playsAsAnother()
      ? []
      : SLOTS.filter((slot) => browser.get(`${key}.${boot.code}`)?.includes(`${slot}`));
  /** @type {(key: string, slots: number[]) => void} */
  const write = (key, slots) =>
    void (playsAsAnother() || browser.set(`${key}.${boot.code}`, slots.join("")));
  return {
    shown: () => read("panes"),
    /** @param {number[]} slots */
    show: (slots) => write("panes", slots),
    /** @param {number} slot */
    bar: (slot) => write("barred", [...read("barred"), slot]),
    /** @param {number[]} inUse */
    nextFree(inUse) {
      const free = SLOTS.filter((slot) => !inUse.includes(slot));
      return free.find((slot) => !read("barred").includes(slot)) ?? free[0];
    },
  };
}
