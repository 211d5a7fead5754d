// A round's result: who lost, their letters, and everyone's time.

import { duration, seconds, t } from "../../core/i18n.js";
import { inHeat } from "../../core/party.js";
import { wasRaced } from "../../core/reveal.js";
import { lettersTaken, nameOf, playerOf, playersOf } from "../../core/room.js";
import { colourOf } from "../art/coats.js";
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { Portrait } from "../people/portrait.js";
import { ranksName } from "../table/card-names.js";
import "./verdict.css";
import "./race-times.css";

/** @import { Result, Room } from "../../types" */

/** @param {Result} result */
const isPhotoFinish = ({ highlights }) => highlights.some((it) => it.highlight === "photo_finish");

/** @param {string} rank */
const fourOf = (rank) => t("race.four", { ranks: ranksName(rank) });

/** @type {(room: Room, id: string | null, rank: string) => string} */
export const hadFour = (room, id, rank) =>
  t(id === room.you ? "race.had.you" : "race.had", {
    name: nameOf(room, id),
    ranks: ranksName(rank),
  });

/**
 * Lists those in the race, from whoever had the four to the loser.
 * @type {(room: Room, result: Result) => import("../../types").Player[]}
 */
export function finishingOrder(room, { first, loser, times }) {
  const order = (/** @type {string} */ id) =>
    id === loser ? 2e6 : id === first ? -1e6 : (times[id] ?? 1e6);
  const raced = room.dealt.filter((id) => id in times);
  return playersOf(room, raced).sort((a, b) => order(a.id) - order(b.id));
}

/** @type {(room: Room, result: Result) => string} */
export function headline(room, { loser, out }) {
  const player = playerOf(room, loser);
  const fate = inHeat(room) ? "last" : !out ? "letter" : room.for_letters ? "spelled" : "out";
  const who = loser === room.you ? "you" : "they";
  return t(`result.${fate}.${who}`, { name: player?.name ?? "", word: room.settings.word });
}

/**
 * Tells a player in a heat what the round earned them.
 * @type {(room: Room, result: Result) => string}
 */
export function pointsWon({ you }, { points, first }) {
  const count = points[you ?? ""];
  if (count === undefined) return "";
  if (count === 0) return t("score.none");
  return t(you === first ? "score.first" : "score.safe", { count });
}

/** @type {(room: Room, result: Result) => string} */
export function margin(room, result) {
  const { reason, loser, times, first, four } = result;
  if (reason === "named") {
    return four ? hadFour(room, first, four) : "";
  }
  const racers = finishingOrder(room, result);
  const ahead = racers[racers.length - 2];
  const missed = racers.filter(({ id }) => times[id] === null).length;
  if (reason === "no_grab" && missed > 1) {
    const key = loser === room.you ? "reason.no_grab.several.you" : "reason.no_grab.several";
    return t(key, { count: missed, name: nameOf(room, loser) });
  }
  // Head starts can bring several times down to 0, and the screen cannot show what lay between.
  if (reason !== "slowest" || !ahead || !times[loser]) return t(`reason.${reason}`);
  const ms = Math.round((times[loser] ?? 0) - (times[ahead.id] ?? 0));
  if (ms <= 0) return t("race.tie", { name: ahead.name });
  if (isPhotoFinish(result)) return t("race.close", { ms, name: ahead.name });
  return t("race.behind", { time: seconds(ms), name: ahead.name });
}

/**
 * With `aside`, somebody else's news comes first, and the loser's face is left out.
 * @param {RoomProps & {result: Result, aside?: boolean}} props
 */
export function Verdict({ room, result, aside }) {
  const loser = playerOf(room, result.loser);
  const taken = loser ? lettersTaken(room, loser).length : 0;
  const letters = room.spelling.map(
    (letter, i) =>
      html`<b class=${i < taken - 1 ? "had" : i < taken ? "had stamp" : ""}>${i < taken && letter}</b>`,
  );
  return html`<div class="verdict ${aside ? "aside" : ""}" key=${result.loser}>
    ${!aside && html`<span class="face"><${Pig} pig=${loser?.pig ?? 0} coat=${loser?.coat} face="sad" /></span>`}
    <h2>${headline(room, result)}</h2>
    ${taken > 0 && html`<p class="letters" dir="auto" translate=${false} role="img" aria-label=${loser?.letters}>${letters}</p>`}
    <p class="margin ${isPhotoFinish(result) ? "close" : ""}">${margin(room, result)}</p>
  </div>`;
}

/**
 * Up to `folded` rows give way to a button. The first's, the loser's and your own always stay.
 * @param {RoomProps & {result: Result, folded?: number, unfold?: () => void}} props
 */
export function RaceTimes({ room, result, folded = 0, unfold }) {
  const { times, first, four, loser, helped, head_starts, points } = result;
  const scored = Object.keys(points).length > 0;
  if (!wasRaced(result)) return null;
  const longest = Math.max(1, ...Object.values(times).map((ms) => ms ?? 0));
  const racers = finishingOrder(room, result);
  const spare = racers.filter(({ id }) => ![first, loser, room.you].includes(id)).slice(0, folded);
  // The button is as tall as two rows, so folding fewer than three would gain nothing.
  const hidden = spare.length > 2 ? spare : [];
  const rows = racers.map((player) => {
    if (player === hidden[0]) {
      return html`<li><button class="link" onClick=${unfold}>${t("show_more", { count: hidden.length })}</button></li>`;
    }
    if (hidden.includes(player)) return null;
    const { id, filler } = player;
    const ms = times[id];
    const bar = { width: `${(100 * (ms ?? 0)) / longest}%`, background: colourOf(player) };
    return html`<li class="${id === loser ? "lost" : ""} ${id === room.you ? "you" : ""}">
      <${Portrait} player=${player} face=${id === loser ? "sad" : "rest"} />
      ${!!ms && html`<span class="bar"><i style=${bar} /></span>`}
      <span class="time ${ms ? "" : "wide"}">
        ${id === first && four ? fourOf(four) : ms === null ? t("race.none") : seconds(ms)}
        ${helped.includes(id) && html`<small>${t("race.helped")}</small>`}
        ${id in head_starts && html`<small>${t("race.head_start", { time: duration(head_starts[id]) })}</small>`}
        ${filler && html`<small>${t("race.filler")}</small>`}
      </span>
      ${scored && html`<${Gain} count=${filler ? 0 : points[id]} best=${id === first} />`}
    </li>`;
  });
  return html`<ol class="race panel ${rows.length > 8 ? "crowded" : ""} ${scored ? "scored" : ""}">${rows}</ol>`;
}

/** @param {{count: number | undefined, best: boolean}} props */
function Gain({ count, best }) {
  if (!count) return html`<span />`;
  return html`<b class="gain ${best ? "best" : ""}" role="img" aria-label=${t("score.points", { count })}>+${count}</b>`;
}
