// A heat has more results than anyone could read, so the shared screen picks out the best.
import { seconds, t } from "../core/i18n.js";
import { nameOf } from "../core/room.js";
import { callouts } from "../ui/results/callouts.js";
import { hadFour } from "../ui/results/verdict.js";

/** @import { Glance } from "../protocol" */
/** @import { Room } from "../types" */
/** @typedef {{kind: keyof typeof WORTH, player: string, text: string, deal: string, table: number}} NewsItem */

const WORTH = { streak: 6, fooled: 5, comeback: 4, photo_finish: 3, quick: 2, four: 1 };
const QUICK_MS = 450;

/**
 * `room` must be able to name everyone at the table.
 * @type {(room: Room, table: Glance) => NewsItem[]}
 */
export function newsAt(room, { table_no, result }) {
  if (!result?.first) return [];
  const { deal, first, four, reactions } = result;
  const quick = Object.keys(reactions)
    .filter((player) => player !== first)
    .map((player) => ({ player, ms: reactions[player] ?? 0 }))
    .filter(({ ms }) => ms > 0 && ms <= QUICK_MS)
    .sort((a, b) => a.ms - b.ms)
    .map(({ player, ms }) => ({
      kind: /** @type {const} */ ("quick"),
      player,
      text: t("tv.quick", { name: nameOf(room, player), time: seconds(ms) }),
    }));
  const plain = {
    kind: /** @type {const} */ ("four"),
    player: first,
    text: hadFour(room, first, four ?? ""),
  };
  return [...callouts(room, result), ...quick, plain].map((it) => ({
    ...it,
    deal,
    table: table_no,
  }));
}

/**
 * Chooses the best item of a round that has had no mention, and avoids two alike in a row.
 * @type {(items: NewsItem[], told: NewsItem[]) => NewsItem | undefined}
 */
export function nextItem(items, told) {
  const last = told[told.length - 1];
  const worth = (/** @type {NewsItem} */ { kind }) => WORTH[kind] / (kind === last?.kind ? 2.5 : 1);
  return items
    .filter(({ deal }) => !told.some((it) => it.deal === deal))
    .sort((a, b) => worth(b) - worth(a))[0];
}
