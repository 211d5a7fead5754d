// What is remembered of one player between visits: a token, a name, a pig and some recent rooms.
import { boot } from "./boot.js";
import { newToken, storage, storageWorks } from "./storage.js";

const MOST_ROOMS = 30;
const MOST_LINKS = 8;

/** @typedef {ReturnType<typeof createMemory>} Memory */
/** @typedef {{code: string, at: number, title?: string}} RecentRoom */

/** @param {string} [prefix] tells apart those who share a device. Its owner has none. */
export function createMemory(prefix = "") {
  const browser = storage("localStorage", prefix);
  const tab = storage("sessionStorage", prefix);

  /** A tab that plays as a second person neither uses nor changes what is remembered of the first. */
  const playsAsAnother = () => !!tab.get("own-token");

  /** @type {(key: "name" | "pig" | "rooms" | "record", value: string | number) => void} */
  function remember(key, value) {
    if (!playsAsAnother()) browser.set(key, `${value}`);
  }

  /** @param {"name" | "pig" | "record"} key */
  const recall = (key) => (playsAsAnother() ? undefined : browser.get(key));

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
   * @returns {RecentRoom[]} the latest first
   */
  function recentRooms() {
    try {
      const rooms = /** @type {RecentRoom[]} */ (JSON.parse(browser.get("rooms") ?? "[]"));
      return rooms.filter(({ code }) => /^[A-Z]+$/.test(code));
    } catch {
      return [];
    }
  }

  /** @param {string} code */
  const otherRooms = (code) => recentRooms().filter((room) => room.code !== code);

  /**
   * Lists the secrets of this room's private links, the newest first. Only the room knows which
   * holds, so neither a stale bookmark nor a lost answer may replace the one that does.
   * @returns {string[]}
   */
  const links = () =>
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
    tokenToCarry: () =>
      /** @type {Record<string, string>} */ (storageWorks() ? {} : { token: seatToken() }),

    /** @param {URLSearchParams} fragment */
    adoptToken(fragment) {
      const token = fragment.get("token");
      if (token && !storageWorks()) browser.set("token", token);
    },

    links,
    /** @param {string[]} secrets */
    setLinks: (secrets) =>
      browser.set(`links.${boot.code}`, [...new Set(secrets)].slice(0, MOST_LINKS).join(" ")),

    /** @param {import("../types").Room} room */
    rememberRoom({ code, settings: { title } }) {
      const rooms = [{ code, title, at: Date.now() }, ...otherRooms(code)];
      remember("rooms", JSON.stringify(rooms.slice(0, MOST_ROOMS)));
    },

    /** @param {string} code */
    forgetRoom: (code) => remember("rooms", JSON.stringify(otherRooms(code))),
  };
}
