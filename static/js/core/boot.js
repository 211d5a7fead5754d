/** What the server wrote into the page. It is empty until the entry point calls `readBoot`. */
export const boot = /** @type {import("../types").Boot} */ ({});

export function readBoot() {
  Object.assign(boot, JSON.parse(document.getElementById("boot")?.textContent ?? "{}"));
}
