// A private link, by which this browser stands in for the one that made it.

import { boot } from "./boot.ts";
import type { Client } from "./client.ts";
import type { Memory } from "./memory.ts";

/** The tab holds this from when a link is opened until its guest has been told to keep it. */
export const openedKey = () => `link-opened.${boot.code}`;

/** Takes a link's secret from the address, and lets go of it once the room has cancelled it. */
export function followLink({ memory, subscribe, dispatch }: Client & { memory: Memory }) {
  const inAddress = () => new URLSearchParams(location.hash.slice(1)).get("link");
  const secret = inAddress();
  if (secret) {
    memory.setLinks([secret, ...memory.links()]);
    memory.tab.set(openedKey(), "1");
  }
  // A link that is pasted into a tab which is in the room already loads no page by itself.
  addEventListener("hashchange", () => inAddress() && location.reload());

  // Another tab may have stored a newer link, which this one's connection knows nothing of.
  let held = memory.links();
  subscribe(({ server: { room } }, before) => {
    if (!room || room === before.server.room) return;
    if (room.linked) held = memory.links();
    if (room.linked || held.length === 0) return;
    memory.setLinks(memory.links().filter((it) => !held.includes(it)));
    held = [];
    dispatch({ type: "refused", code: "link_cancelled" });
  });
}
