// The verdict, after a replay of the race that this screen kept to itself.
import { useEffect, useState } from "../../vendor/hooks.js";
import { seconds, t } from "../catalogue.js";
import { html } from "../html.js";
import { fourOf, Race, standings, Verdict } from "../parts/race.js";
import { Ring } from "../parts/ring.js";
import { nameOf } from "../state.js";
import { Side } from "./side.js";

/** @import { Result as Outcome, Room } from "../types" */

// Every race is stretched or squeezed to this, which leaves over half the result for the verdict.
const REPLAY_MS = 1700;
const LAST_LOOK_MS = 400;

/**
 * Who has signalled so far, in the order of their times, and whether the replay is still running.
 * @type {(room: Room, result: Outcome) => [string[], boolean]}
 */
function useReplay(room, result) {
  const racers = result.first && result.reason !== "named" ? standings(room, result) : [];
  const grabbed = racers.map((p) => p.id).filter((id) => result.times[id] !== null);
  const [count, setCount] = useState(1);
  const [running, setRunning] = useState(grabbed.length > 0);
  useEffect(() => {
    const times = grabbed.map((id) => result.times[id] ?? 0);
    const pace = REPLAY_MS / Math.max(1, ...times);
    const timers = times.slice(1).map((ms) => setTimeout(() => setCount((n) => n + 1), ms * pace));
    timers.push(setTimeout(() => setRunning(false), REPLAY_MS + LAST_LOOK_MS));
    return () => timers.forEach(clearTimeout);
  }, []);
  return [grabbed.slice(0, count), running];
}

/**
 * The room and its result part of the way through the race, before the loser's letter.
 * @type {(room: Room, result: Outcome, signalled: string[]) => {room: Room, result: Outcome}}
 */
function rewind(room, result, signalled) {
  const players = room.players.map((p) =>
    p.id === result.loser ? { ...p, letters: [...p.letters].slice(0, -1).join("") } : p,
  );
  const times = Object.fromEntries(signalled.map((id) => [id, result.times[id]]));
  return { room: { ...room, players }, result: { ...result, times } };
}

/** @param {RoomProps} props */
export function Result({ room }) {
  const result = /** @type {Outcome} */ (room.result);
  const [grabbed, replaying] = useReplay(room, result);
  // The slowest hand finds no spoon left.
  const signalled = grabbed.filter(
    (id) => id !== result.loser || room.settings.variant !== "spoons",
  );
  const shown = replaying ? rewind(room, result, grabbed) : { room, result };
  const replay = () => html`<div class="caption" data-testid="replay">
    <b class="badge">${t("tv.replay")}</b>
    <p class="stopwatch">${seconds(result.times[grabbed[grabbed.length - 1]] ?? 0)}</p>
    <p>${t("race.had", { name: nameOf(room, result.first), four: fourOf(result.four ?? "") })}</p>
  </div>`;
  return html`<${Side} room=${room}>${grabbed.length > 0 && html`<${Race} ...${shown} />`}<//>
    <section class="stage" data-testid="result">
      <${Ring} room=${shown.room} signalled=${signalled}>
        ${replaying ? replay() : html`<${Verdict} room=${room} result=${result} />`}
      <//>
    </section>`;
}
