import type { Boot } from "../types";

/** What the server wrote into the page. It is empty until the entry point calls `readBoot`. */
export const boot = {} as Boot;

export function readBoot() {
  Object.assign(boot, JSON.parse(document.getElementById("boot")?.textContent ?? "{}"));
}
