// Reads the room's results, and carries its owner's changes to them.

import { boot } from "../core/boot.ts";
import { request } from "../core/http.ts";
import { createPlayer } from "../core/player.ts";
import type { Award, OwnResult, Podium } from "../protocol";
import type { Outgoing } from "../types";

export type Place = Omit<OwnResult, "team"> & {
  team: string | null;
  person: string;
  name: string;
  pig: number;
  coat: number;
  won: boolean;
};
export type Heading = Pick<Podium, "format" | "finished_after"> & {
  game: number;
  finished_at: string;
  winner_names: string[];
  teams: Podium["teams"];
};
export type Game = Heading & { places: Place[]; awards: Pick<Award, "award" | "player">[] };
export type Winner = { person: string; name: string; pig: number; coat: number; wins: number };
export type Listing = {
  games: Heading[];
  wins: Winner[];
  title: string;
  games_kept: number;
  kept_until: string;
  may_edit: boolean;
};
export type Api = ReturnType<typeof createApi>;

const CONNECTING_MS = 10_000;

export function createApi() {
  const player = createPlayer();
  const { memory } = player;
  let dialled = false;

  /** Throws an error whose message is the refusal's code. */
  async function read(path: string) {
    let code = "";
    // A private link may have been cancelled since, and the browser's own token may still do.
    for (const secret of [...memory.links(), memory.seatToken()]) {
      const options = { headers: { authorization: `Bearer ${secret}` } };
      const url = `${boot.base}/api/rooms/${boot.code}/games${path}`;
      const response = await request(url, options).catch(() => null);
      if (response?.ok) return response;
      code = response ? (await response.json().catch(() => ({}))).error : "offline";
      if (code !== "room_locked") break;
    }
    throw new Error(code);
  }

  /** Only a change opens a connection, since someone who merely reads is not in the room. */
  async function change(...outgoing: Outgoing) {
    if (!dialled) player.connect(memory.seatToken(), memory.links);
    dialled = true;
    await new Promise((done) => {
      const check = () => player.getState().server.link === "online" && done(stop());
      const stop = player.subscribe(check);
      setTimeout(done, CONNECTING_MS);
      check();
    });
    const { error } = await player.send(...outgoing);
    if (error) throw new Error(error === "not_seated" ? "not_host" : error);
  }

  return { read, change, memory };
}
