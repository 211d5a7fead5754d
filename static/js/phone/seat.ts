// Getting a seat, and proving that it is ours.

import { boot } from "../core/boot.ts";
import type { LocalPlayer } from "../core/player.ts";
import type { Answer, PageState } from "../types";
import type { PlayerOnScreen } from "../ui/use-player.ts";

const lineKey = () => `line.${boot.code}`;
const watchingKey = () => `watching.${boot.code}`;
const ARRIVAL_USED = {
  type: "arrival_set",
  arrival: { name: "", practise: "" },
} as const;

/** From now on, the player's seat or place in line is remembered. */
export function keepSeat({ dispatch, subscribe, send, memory }: LocalPlayer) {
  const { tab } = memory;
  if (tab.get(watchingKey())) dispatch({ type: "watching_set", watching: true });

  subscribe(({ server: { room, link }, screen }, { server: before, screen: screenBefore }) => {
    if (screen.watching !== screenBefore.watching)
      tab.set(watchingKey(), screen.watching ? "1" : "");
    if (link === "gone" && before.link !== "gone") memory.forgetRoom(boot.code);
    if (!room || room === before.room) return;
    const known = before.room?.you || before.room?.place;
    const retitled = room.settings.title !== before.room?.settings.title;
    if ((room.you || room.place) && (!known || retitled)) memory.rememberRoom(room);
    if (room.me && !before.room?.you) {
      tab.set(lineKey(), "");
      tab.set("seat", boot.code);
      if (memory.usualPig() < 0) memory.remember("pig", room.me.pig);
      // A seat that is got back by a claim comes with its name.
      const typed = room.settings.names === "typed" && before.room?.claim;
      if (typed) memory.remember("name", room.me.name);
      dispatch(ARRIVAL_USED);
    }
    if (room.outside === "removed" && before.room?.outside !== "removed") {
      tab.set(lineKey(), "");
      // The name may be why, so no form offers it again.
      memory.remember("name", "");
      dispatch(ARRIVAL_USED);
    }
    // Nor does any offer a name that the host has changed.
    const allTyped = room.settings.names === "typed" && before.room?.settings.names === "typed";
    if (allTyped && room.me && before.room?.me && room.me.name !== before.room.me.name)
      memory.remember("name", room.me.name);
    // The wait for a host can be long, and a phone may load the page again meanwhile.
    if (room.outside === "asleep" && screen.arrival.name)
      memory.remember("name", screen.arrival.name);
    // A full line gives away the places of those who are offline, so a lost one is asked for again.
    const back = link !== before.link || (before.room?.outside === "asleep" && !room.outside);
    const guest = back && !room.you && !room.place && tab.get(lineKey());
    if (guest) send("line_up", JSON.parse(guest));
  });
}

/** An organiser comes to this page only by asking for a seat. */
export const belongsElsewhere = ({ server, screen }: PageState) =>
  !!server.room?.organiser && !screen.arrival.wantsSeat;

export const organisersPage = ({ memory }: LocalPlayer) =>
  `${boot.base}/r/${boot.code}/run#${new URLSearchParams(memory.tokenToCarry())}`;

export const hasSatHere = ({ memory }: LocalPlayer) => memory.tab.get("seat") === boot.code;

/** Takes a seat, or a place in line if there is none. */
export async function sit(
  { getState, dispatch, ask, send, memory }: LocalPlayer,
  guest: { name: string; pig?: number; team?: number },
): Promise<Answer> {
  const { practise } = getState().screen.arrival;
  const typed = getState().server.room?.settings.names !== "given";
  const answer = await send("line_up", guest);
  if (getState().server.room?.place) memory.tab.set(lineKey(), JSON.stringify(guest));
  dispatch(ARRIVAL_USED);
  if (answer.ok && practise) ask("practise", { party: practise === "party" });
  else if (answer.ok && typed) memory.remember("name", guest.name);
  return answer;
}

export async function leave({ dispatch, ask, closeSheet, memory, device }: PlayerOnScreen) {
  memory.tab.set(lineKey(), "");
  if (!(await ask("leave"))) return;
  closeSheet();
  dispatch({ type: "watching_set", watching: false });
  device?.close();
}
