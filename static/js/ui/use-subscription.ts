import { useEffect } from "preact/hooks";
import { may } from "../core/room.ts";
import type { ClientEvents } from "../types";
import { useStore, useViewer } from "./use-viewer.ts";

type Wish = ClientEvents["subscribe"];

const RETRY_MS = 3000;
// A connection has one subscription, which an organiser's screen and their list of people share.
const wishes = new WeakMap<object, Set<Wish>>();

/** Asks for `overview` or for a page of `roster`, and again after each reconnection. */
export function useSubscription(wish: Wish) {
  const viewer = useViewer();
  const able = useStore(
    ({ server: { link, room } }) => link === "online" && !!room && may(room, "subscribe"),
  );
  useEffect(() => {
    if (!able) return;
    const all = wishes.get(viewer) ?? new Set();
    wishes.set(viewer, all.add(wish));
    // Only a few connections can subscribe, and nobody is at a television to reload it.
    const timer = setInterval(subscribe, RETRY_MS);
    async function subscribe() {
      const { ok } = await viewer.send("subscribe", Object.assign({ page: null }, ...all));
      if (ok) clearInterval(timer);
    }
    subscribe();
    return () => {
      clearInterval(timer);
      all.delete(wish);
      if (all.size > 0) subscribe();
      else viewer.send("unsubscribe");
    };
  }, [able, JSON.stringify(wish)]);
}
