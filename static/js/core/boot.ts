import type { Boot } from "../types";

/** What the server wrote into the page. It is not there until the entry point calls `readBoot`. */
export let boot: Boot;

export function readBoot() {
  boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
}
