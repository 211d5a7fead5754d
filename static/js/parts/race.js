// A round's result: who lost, their letters, and everyone's time.
import { PIGS, Pig } from "../art/pig.js";
import { seconds, t } from "../catalogue.js";
import { html } from "../html.js";
import { nameOf, playerOf, playersOf } from "../state.js";

/** @import { Result, Room } from "../types" */

const PHOTO_FINISH_MS = 100;

/** @param {string} rank */
export const fourOf = (rank) => t("race.four", { ranks: t(`ranks.${rank}`) });

/**
 * Those in the race: whoever had the four first, the loser last.
 * @type {(room: Room, result: Result) => import("../types").Player[]}
 */
export function standings(room, { first, loser, times }) {
  const order = (/** @type {string} */ id) =>
    id === loser ? 2e6 : id === first ? -1e6 : (times[id] ?? 1e6);
  const raced = room.dealt.filter((id) => id in times);
  return playersOf(room, raced).sort((a, b) => order(a.id) - order(b.id));
}

/** @type {(room: Room, result: Result) => string} */
export function headline(room, { loser, out }) {
  const player = playerOf(room, loser);
  const fate = !out ? "letter" : room.settings.word ? "spelled" : "out";
  const who = loser === room.you ? "you" : "they";
  return t(`result.${fate}.${who}`, { name: player?.name ?? "", word: room.settings.word });
}

/** @type {(room: Room, result: Result) => string} */
export function margin(room, result) {
  const { reason, loser, times, first, four } = result;
  if (reason === "named") {
    return four ? t("race.had", { name: nameOf(room, first), four: fourOf(four) }) : "";
  }
  const ahead = standings(room, result).at(-2);
  if (reason !== "slowest" || !ahead) return t(`reason.${reason}`);
  const ms = Math.round((times[loser] ?? 0) - (times[ahead.id] ?? 0));
  if (ms <= 0) return t("race.tie", { name: ahead.name });
  if (ms <= PHOTO_FINISH_MS) return t("race.close", { ms, name: ahead.name });
  return t("race.behind", { time: seconds(ms), name: ahead.name });
}

/** @param {RoomProps & {result: Result}} props */
export function Verdict({ room, result }) {
  const loser = playerOf(room, result.loser);
  const taken = [...(loser?.letters ?? "")].length;
  const letters = [...room.settings.word].map(
    (letter, i) =>
      html`<b class=${i < taken - 1 ? "had" : i < taken ? "had stamp" : ""}>${i < taken && letter}</b>`,
  );
  return html`<div class="verdict" key=${result.loser}>
    <span class="face"><${Pig} pig=${loser?.pig ?? 0} face="sad" /></span>
    <h2>${headline(room, result)}</h2>
    ${taken > 0 && html`<p class="letters" role="img" aria-label=${loser?.letters}>${letters}</p>`}
    <p class="margin">${margin(room, result)}</p>
  </div>`;
}

/** @param {RoomProps & {result: Result}} props */
export function Race({ room, result }) {
  const { times, first, four, loser, helped, reason } = result;
  if (!first || reason === "named") return null;
  const longest = Math.max(1, ...Object.values(times).map((ms) => ms ?? 0));
  const rows = standings(room, result).map(({ id, name, pig }) => {
    const ms = times[id];
    const bar = { width: `${(100 * (ms ?? 0)) / longest}%`, background: PIGS[pig].colour };
    return html`<li class="${id === loser ? "lost" : ""} ${id === room.you ? "you" : ""}">
      <span class="face"><${Pig} pig=${pig} face=${id === loser ? "sad" : "rest"} /></span>
      <bdi>${name}</bdi>
      ${!!ms && html`<span class="bar"><i style=${bar} /></span>`}
      <span class="time ${ms ? "" : "wide"}">
        ${id === first && four ? fourOf(four) : ms === null ? t("race.none") : seconds(ms)}
        ${helped.includes(id) && html`<small>${t("race.helped")}</small>`}
      </span>
    </li>`;
  });
  return html`<ol class="race panel ${rows.length > 8 ? "crowded" : ""}">${rows}</ol>`;
}
