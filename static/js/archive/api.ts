// Reads the room's results, and carries its owner's changes to them.

import { boot } from "../core/boot.ts";
import type { Client } from "../core/client.ts";
import { request } from "../core/http.ts";
import { createMemory } from "../core/memory.ts";
import type { Award, OwnResult, Podium } from "../protocol";
import type { Outgoing } from "../types";
import { bareClient } from "./client.ts";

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
export type Game = Heading & {
  places: Place[];
  awards: Pick<Award, "award" | "player">[];
  you: string | null;
};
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
  const memory = createMemory();
  let opened: Client | undefined;

  /** Throws an error whose message is the refusal's code. */
  async function read(path: string) {
    let code = "";
    // A private link may have been cancelled since, and the browser's own token may still do.
    for (const secret of [...memory.links(), memory.seatToken()]) {
      // `Authorization` may be in use, for the password of a proxy.
      const options = { headers: { "x-spoons-token": secret } };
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
    const client = opened ?? bareClient();
    if (!opened) client.connect(memory.seatToken(), memory.links);
    opened = client;
    await new Promise((done) => {
      const check = () => client.getState().server.link === "online" && done(stop());
      const stop = client.subscribe(check);
      setTimeout(done, CONNECTING_MS);
      check();
    });
    const { error } = await client.send(...outgoing);
    if (error) throw new Error(error === "not_seated" ? "not_host" : error);
  }

  return { read, change, memory };
}
