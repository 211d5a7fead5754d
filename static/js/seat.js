// Getting a seat, and proving it is ours.
import { ask, send } from "./connection.js";
import { boot, browser, secret, tab } from "./page.js";
import { store, subscribe, update } from "./state.js";

/** What the page before asked for: `name`, `practise` or `another`. */
export const wish = new URLSearchParams(location.hash.slice(1));

/** The browser's token, unless this tab plays as someone else. */
export function token() {
  if (wish.has("another")) tab.set("own-token", secret());
  const kept = tab.get("own-token") ?? browser.get("token");
  if (kept) return kept;
  const made = secret();
  browser.set("token", made);
  return made;
}

export const usualName = () => (tab.get("own-token") ? "" : (browser.get("name") ?? ""));

/** @param {string} name */
export function keepName(name) {
  if (!tab.get("own-token")) browser.set("name", name);
}

export function forgetWish() {
  wish.delete("name");
  wish.delete("practise");
}

export const satHere = () => tab.get("seat") === boot.code;

const LINE = `line.${boot.code}`;

/**
 * Take a seat, or a place in line if there is none.
 * @param {{name: string, pig?: number}} guest
 */
export async function sit(guest) {
  let answer = await send("join", guest);
  if (answer.error === "room_full") {
    answer = await send("line_up", guest);
    if (answer.ok) tab.set(LINE, JSON.stringify(guest));
  }
  return answer;
}

export async function leave() {
  tab.set(LINE, "");
  if (await ask("leave")) update({ sheet: "", watching: false });
}

export async function practise() {
  if (await ask("fill_bots", { level: "easy" })) await ask("start");
}

subscribe((before) => {
  const { room, link } = store;
  if (!room || room === before.room) return;
  if (room.you && !before.room?.you) {
    tab.set(LINE, "");
    tab.set("seat", boot.code);
    forgetWish();
    // Someone who sits down after a game has no use for its winners.
    if (before.room && room.phase === "over") update({ putAway: room.game });
  }
  // The line does not survive a restart of the server.
  const guest = link !== before.link && !room.you && !room.place && tab.get(LINE);
  if (guest) send("line_up", JSON.parse(guest));
});
