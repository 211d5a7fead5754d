import { useEffect } from "preact/hooks";
import { may } from "../core/room.ts";
import { useStore, useViewer } from "./use-viewer.ts";

const RETRY_MS = 3000;

// A connection has one subscription, so a list opened on a shared screen must not narrow it.
const screens = new WeakSet();

/**
 * Asks for the list of everyone, again after each reconnection, and returns the latest.
 * `screen` is true on a shared screen, which is then sent `overview` too.
 */
export function useRoster(screen = false) {
  const player = useViewer();
  const able = useStore(
    ({ server: { link, room } }) => link === "online" && !!room && may(room, "subscribe"),
  );
  useEffect(() => {
    if (screen) screens.add(player);
    if (!able) return;
    // Only a few connections can have the list, and nobody is at a television to reload it.
    const timer = setInterval(subscribe, RETRY_MS);
    async function subscribe() {
      if ((await player.send("subscribe", { screen: screens.has(player) })).ok)
        clearInterval(timer);
    }
    subscribe();
    return () => {
      clearInterval(timer);
      // A host who plays should not be sent 200 names in the middle of a race.
      if (!screens.has(player)) player.send("unsubscribe");
    };
  }, [able]);
  return useStore((s) => s.server.roster);
}
