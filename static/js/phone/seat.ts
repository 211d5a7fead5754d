// Getting a seat, and proving that it is ours.

import { boot } from "../core/boot.ts";
import type { Answer } from "../types";
import type { LocalPlayer } from "./player/player.ts";
import type { PlayerState } from "./player/state.ts";
import type { PlayerOnScreen } from "./player/use-player.tsx";

const lineKey = () => `line.${boot.code}`;
const watchingKey = () => `watching.${boot.code}`;

/** Connects a player to the room. */
export function enter(player: LocalPlayer) {
  keepSeat(player);
  player.connect(player.memory.seatToken(), player.memory.links);
  return player;
}

/** From now on, the player's seat or place in line is remembered. */
function keepSeat({ setScreen, subscribe, send, memory }: LocalPlayer) {
  const { tab } = memory;
  if (tab.get(watchingKey())) setScreen({ watching: true });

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
      setScreen({ arrival: null });
    }
    if (room.outside === "removed" && before.room?.outside !== "removed") {
      tab.set(lineKey(), "");
      // The name may be why, so no form offers it again.
      memory.remember("name", "");
      setScreen({ arrival: null });
    }
    // Nor does any offer a name that the host has changed.
    const allTyped = room.settings.names === "typed" && before.room?.settings.names === "typed";
    if (allTyped && room.me && before.room?.me && room.me.name !== before.room.me.name)
      memory.remember("name", room.me.name);
    // The wait for a host can be long, and a phone may load the page again meanwhile.
    if (room.outside === "asleep" && screen.arrival) memory.remember("name", screen.arrival.name);
    // A full line gives away the places of those who are offline, so a lost one is asked for again.
    const back = link !== before.link || (before.room?.outside === "asleep" && !room.outside);
    const guest = back && !room.you && !room.place && tab.get(lineKey());
    if (guest) send("line_up", JSON.parse(guest));
  });
}

/** An organiser comes to this page only by asking for a seat. */
export const belongsElsewhere = ({ server, screen }: PlayerState) =>
  !!server.room?.organiser && !screen.wantsSeat;

export const organisersPage = ({ memory }: LocalPlayer) =>
  `${boot.base}/r/${boot.code}/run#${new URLSearchParams(memory.tokenToCarry())}`;

export const hasSatHere = ({ memory }: LocalPlayer) => memory.tab.get("seat") === boot.code;

/** Takes a seat, or a place in line if there is none. */
export async function sit(
  { getState, setScreen, ask, send, memory }: LocalPlayer,
  guest: { name: string; pig?: number; team?: number },
): Promise<Answer> {
  const practise = getState().screen.arrival?.practise;
  const typed = getState().server.room?.settings.names !== "given";
  const answer = await send("line_up", guest);
  if (getState().server.room?.place) memory.tab.set(lineKey(), JSON.stringify(guest));
  setScreen({ arrival: null });
  if (answer.ok && practise) ask("practise", { party: practise === "party" });
  else if (answer.ok && typed) memory.remember("name", guest.name);
  return answer;
}

export async function leave({ setScreen, ask, closeSheet, memory, device }: PlayerOnScreen) {
  memory.tab.set(lineKey(), "");
  if (!(await ask("leave"))) return;
  closeSheet();
  setScreen({ watching: false });
  device.close();
}
