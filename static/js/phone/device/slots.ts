// Each person on a device has a numbered slot, which holds their token and their choices.

import { boot } from "../../core/boot.ts";
import type { Memory } from "../../core/memory.ts";

export const OWNER = 1;
export const MOST_PANES = 4;
const SLOTS = [OWNER, 2, 3, 4, 5, 6, 7, 8, 9];

export const prefixOf = (slot: number) => (slot === OWNER ? "" : `${slot}.`);

/** Remembers which slots are on the screen in this room, and which it has shut out. */
export function slotsOf({ browser, playsAsAnother }: Memory) {
  // A tab that plays as a second person has no part in the device's panes.
  const read = (key: string) =>
    playsAsAnother()
      ? []
      : SLOTS.filter((slot) => browser.get(`${key}.${boot.code}`)?.includes(`${slot}`));
  const write = (key: string, slots: number[]) =>
    void (playsAsAnother() || browser.set(`${key}.${boot.code}`, slots.join("")));
  return {
    shown: () => read("panes"),
    show: (slots: number[]) => write("panes", slots),
    bar: (slot: number) => write("barred", [...read("barred"), slot]),
    nextFree(inUse: number[]) {
      const free = SLOTS.filter((slot) => !inUse.includes(slot));
      return free.find((slot) => !read("barred").includes(slot)) ?? free[0];
    },
  };
}
