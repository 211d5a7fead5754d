// Reads the room's results, and carries its owner's changes to them.
import { boot } from "../core/boot.js";
import { request } from "../core/http.js";
import { createPlayer } from "../core/player.js";

/** @import { OwnResult, Podium, Award } from "../protocol" */
/** @typedef {Omit<OwnResult, "team"> & {team: string | null, person: string, name: string, pig: number, coat: number, won: boolean}} Place */
/**
 * @typedef {Pick<Podium, "format" | "finished_after"> &
 *   {game: number, finished_at: string, winner_names: string[], teams: Podium["teams"]}} Heading
 */
/** @typedef {Heading & {places: Place[], awards: Pick<Award, "award" | "player">[]}} Game */
/** @typedef {{person: string, name: string, pig: number, coat: number, wins: number}} Winner */
/** @typedef {{games: Heading[], wins: Winner[], title: string, games_kept: number, kept_until: string, may_edit: boolean}} Listing */
/** @typedef {ReturnType<typeof createApi>} Api */

const CONNECTING_MS = 10_000;

export function createApi() {
  const player = createPlayer();
  const { memory } = player;
  let dialled = false;

  /**
   * Throws an error whose message is the refusal's code.
   * @param {string} path
   */
  async function read(path) {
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

  /**
   * Only a change opens a connection, since someone who merely reads is not in the room.
   * @param {import("../types").Outgoing} outgoing
   */
  async function change(...outgoing) {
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
