// What this browser remembers between visits: a token, a name, a pig and some recent rooms.
import { boot } from "./boot.js";
import { browserStorage, newToken, storageWorks, tabStorage } from "./storage.js";

const MOST_ROOMS = 3;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {{code: string, at: number}} RecentRoom */

/** A tab that plays as a second person neither uses nor changes what is remembered of the first. */
const playsAsAnother = () => !!tabStorage.get("own-token");

/** Returns the browser's token, unless this tab plays as someone else. */
export function seatToken() {
  const kept = tabStorage.get("own-token") ?? browserStorage.get("token");
  if (kept) return kept;
  const made = newToken();
  browserStorage.set("token", made);
  return made;
}

/** Without storage, an organiser's token can reach their next page only in the link's fragment. */
export const tokenToCarry = () =>
  /** @type {Record<string, string>} */ (storageWorks() ? {} : { token: seatToken() });

export function adoptToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token && !storageWorks()) browserStorage.set("token", token);
}

/** @type {(key: "name" | "pig" | "rooms" | "record", value: string | number) => void} */
export function remember(key, value) {
  if (!playsAsAnother()) browserStorage.set(key, `${value}`);
}

/** @param {"name" | "pig" | "record"} key */
export const recall = (key) => (playsAsAnother() ? undefined : browserStorage.get(key));

export const usualName = () => recall("name") ?? "";

/** Returns -1 for someone who has never had a pig. */
export const usualPig = () => Number(recall("pig") ?? -1);

/** @returns {RecentRoom[]} the latest first */
export function recentRooms() {
  try {
    const rooms = /** @type {RecentRoom[]} */ (JSON.parse(browserStorage.get("rooms") ?? "[]"));
    const oldest = Date.now() - boot.keep_rooms_days * DAY_MS;
    return rooms.filter(({ code, at }) => /^[A-Z]+$/.test(code) && at > oldest);
  } catch {
    return [];
  }
}

/** @param {string} code */
const otherRooms = (code) => recentRooms().filter((room) => room.code !== code);

/** @param {string} code */
export function rememberRoom(code) {
  const rooms = [{ code, at: Date.now() }, ...otherRooms(code)];
  remember("rooms", JSON.stringify(rooms.slice(0, MOST_ROOMS)));
}

/** @param {string} code */
export const forgetRoom = (code) => remember("rooms", JSON.stringify(otherRooms(code)));
