// Getting a seat, and proving that it is ours.
import { boot } from "./boot.js";
import { ask, send } from "./connection.js";
import { loadGame } from "./load-game.js";
import {
  adoptToken,
  forgetRoom,
  remember,
  rememberRoom,
  tokenToCarry,
  usualPig,
} from "./remembered.js";
import { playerOf } from "./state/room.js";
import { dispatch, getState, subscribe } from "./state/store.js";
import { newToken, tabStorage } from "./storage.js";

/** The home page passes these on in the fragment, so that a guest need not type a name twice. */
export const fromHomePage = { name: "", practise: "" };

// An organiser comes to this page only by asking for a seat.
let organiserWantsSeat = false;

const lineKey = () => `line.${boot.code}`;
const watchingKey = () => `watching.${boot.code}`;

/** Reads what the page before asked for, and from then on remembers the guest's seat or place. */
export function setUpSeat() {
  const asked = new URLSearchParams(location.hash.slice(1));
  fromHomePage.name = asked.get("name") ?? "";
  fromHomePage.practise = asked.get("practise") ?? "";
  organiserWantsSeat = asked.has("seat");
  adoptToken();
  if (asked.has("another")) tabStorage.set("own-token", newToken());

  if (tabStorage.get(watchingKey())) dispatch({ type: "watching_set", watching: true });

  subscribe(({ server: { room, link }, screen }, { server: before, screen: screenBefore }) => {
    if (screen.watching !== screenBefore.watching) {
      tabStorage.set(watchingKey(), screen.watching ? "1" : "");
    }
    if (link === "gone" && before.link !== "gone") forgetRoom(boot.code);
    if (!room || room === before.room) return;
    if (belongsElsewhere(room)) location.replace(organisersPage());
    if ((room.you || room.place) && !(before.room?.you || before.room?.place)) {
      rememberRoom(boot.code);
    }
    if (room.you && !before.room?.you) {
      tabStorage.set(lineKey(), "");
      tabStorage.set("seat", boot.code);
      const pig = playerOf(room, room.you)?.pig;
      if (pig !== undefined && usualPig() < 0) remember("pig", pig);
      forgetHomePage();
    }
    if (room.outside === "removed") tabStorage.set(lineKey(), "");
    // A full line gives away the places of those who are offline, so a lost one is asked for again.
    const guest = link !== before.link && !room.you && !room.place && tabStorage.get(lineKey());
    if (guest) send("line_up", JSON.parse(guest));
  });
}

/** @param {import("./types").Room | null} room */
export const belongsElsewhere = (room) => !!room?.organiser && !organiserWantsSeat;

export const organisersPage = () =>
  `${boot.base}/r/${boot.code}/run#${new URLSearchParams(tokenToCarry())}`;

export const hasSatHere = () => tabStorage.get("seat") === boot.code;

function forgetHomePage() {
  fromHomePage.name = "";
  fromHomePage.practise = "";
}

/**
 * Takes a seat, or a place in line if there is none.
 * @param {{name: string, pig?: number}} guest
 */
export async function sit(guest) {
  const { practise } = fromHomePage;
  const typed = getState().server.room?.settings.names !== "given";
  const answer = await send("line_up", guest);
  if (getState().server.room?.place) tabStorage.set(lineKey(), JSON.stringify(guest));
  forgetHomePage();
  if (answer.ok && practise) startPractice(practise === "party");
  else if (answer.ok && typed) remember("name", guest.name);
  return answer;
}

/** @param {boolean} party */
async function startPractice(party) {
  await loadGame();
  await ask("practise", { party });
}

export async function leave() {
  tabStorage.set(lineKey(), "");
  if (!(await ask("leave"))) return;
  dispatch({ type: "sheet_closed" });
  dispatch({ type: "watching_set", watching: false });
}
