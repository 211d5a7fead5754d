// What is remembered of one player between visits: a token, a name, a pig and some recent rooms.
import type { Room } from "../types";
import { boot } from "./boot.ts";
import { newToken, storage, storageWorks } from "./storage.ts";

const MOST_ROOMS = 30;
const MOST_LINKS = 8;

export type Memory = ReturnType<typeof createMemory>;
export type RecentRoom = { code: string; at: number; title?: string };

/** `prefix` tells apart those who share a device. Its owner has none. */
export function createMemory(prefix = "") {
  const browser = storage("localStorage", prefix);
  const tab = storage("sessionStorage", prefix);

  /** A tab that plays as a second person neither uses nor changes what is remembered of the first. */
  const playsAsAnother = () => !!tab.get("own-token");

  function remember(key: "name" | "pig" | "rooms" | "record", value: string | number) {
    if (!playsAsAnother()) browser.set(key, `${value}`);
  }

  const recall = (key: "name" | "pig" | "record") =>
    playsAsAnother() ? undefined : browser.get(key);

  /** Returns the browser's token, unless this tab plays as someone else. */
  function seatToken() {
    const kept = tab.get("own-token") ?? browser.get("token");
    if (kept) return kept;
    const made = newToken();
    browser.set("token", made);
    return made;
  }

  /**
   * Other people's visits keep a room too, so it is listed until it is found to have gone.
   * Returns the latest first.
   */
  function recentRooms(): RecentRoom[] {
    try {
      const rooms: RecentRoom[] = JSON.parse(browser.get("rooms") ?? "[]");
      return rooms.filter(({ code }) => /^[A-Z]+$/.test(code));
    } catch {
      return [];
    }
  }

  const otherRooms = (code: string) => recentRooms().filter((room) => room.code !== code);

  /**
   * Lists the secrets of this room's private links, the newest first. Only the room knows which
   * holds, so neither a stale bookmark nor a lost answer may replace the one that does.
   */
  const links = (): string[] =>
    playsAsAnother() ? [] : (browser.get(`links.${boot.code}`)?.match(/\S+/g) ?? []);

  return {
    browser,
    tab,
    playsAsAnother,
    remember,
    recall,
    seatToken,
    recentRooms,
    usualName: () => recall("name") ?? "",
    /** Returns -1 for someone who has never had a pig. */
    usualPig: () => Number(recall("pig") ?? -1),
    playAsAnother: () => tab.set("own-token", newToken()),

    /** Without storage, an organiser's token can reach their next page only in the link's fragment. */
    tokenToCarry: (): Record<string, string> => (storageWorks() ? {} : { token: seatToken() }),

    adoptToken(fragment: URLSearchParams) {
      const token = fragment.get("token");
      if (token && !storageWorks()) browser.set("token", token);
    },

    links,
    setLinks: (secrets: string[]) =>
      browser.set(`links.${boot.code}`, [...new Set(secrets)].slice(0, MOST_LINKS).join(" ")),

    rememberRoom({ code, settings: { title } }: Room) {
      const rooms = [{ code, title, at: Date.now() }, ...otherRooms(code)];
      remember("rooms", JSON.stringify(rooms.slice(0, MOST_ROOMS)));
    },

    forgetRoom: (code: string) => remember("rooms", JSON.stringify(otherRooms(code))),
  };
}
