import { useEffect } from "../vendor/hooks.js";
import { ask } from "./connection.js";
import { may } from "./state/room.js";
import { useStore } from "./state/store.js";

// A connection has one subscription, so a list opened on a shared screen must not narrow it.
let asScreen = false;

/**
 * Asks for the list of everyone, again after each reconnection, and returns the latest.
 * @param {boolean} [screen] is true on a shared screen, which is then sent `overview` too.
 */
export function useRoster(screen = false) {
  const able = useStore(
    ({ server: { link, room } }) => link === "online" && !!room && may(room, "subscribe"),
  );
  useEffect(() => {
    asScreen ||= screen;
    if (able) ask("subscribe", { screen: asScreen });
  }, [able]);
  return useStore((s) => s.server.roster);
}
