import { t } from "../../core/i18n.js";
import { html } from "../html.js";
import { useStore } from "../use-player.js";
import "./news.css";

/** @import { Room } from "../../types" */

// A host who leaves makes two pieces of news at once.
const MOST_SHOWN = 2;
const AT_EVERY_TABLE = ["new_host", "stall", "interrupted", "no_result"];

/** @type {(room: Room, news: Room["news"][number]) => boolean} */
const isUndone = (room, { kind, player }) =>
  ["left", "removed", "put_out"].includes(kind) &&
  room.players.some(({ id, status }) => id === player && status === "playing");

/** @type {(room: Room, news: Room["news"][number]) => string} */
function sentence(room, { kind, player, name }) {
  if (kind === "new_host" && player === room.you) return t("news.new_host.you");
  if (kind === "ended" && !name) return t("news.ended.organiser");
  return t(`news.${kind}`, { name: name ?? "" });
}

/**
 * Says for a few seconds what has just happened to the table. It waits for a round to end.
 * With `toTheHall` it leaves out what happened only to the first of several tables.
 * @param {RoomProps & {toTheHall?: boolean}} props
 */
export function News({ room, toTheHall }) {
  const news = useStore((s) => s.server.news)
    .filter(({ kind }) => !toTheHall || room.tables === 1 || AT_EVERY_TABLE.includes(kind))
    .filter(
      (it, i, all) =>
        !isUndone(room, it) && !(it.kind === "settings" && all[i + 1]?.kind === it.kind),
    )
    .slice(-MOST_SHOWN);
  const sentences = news.map((it) => sentence(room, it));
  const dealsAgain = room.phase === "countdown" && news.some((it) => it.voided);
  if (dealsAgain) sentences.push(t("news.voided"));
  if (room.your_seat === "claimed") sentences.push(t("claim.yours"));
  if (room.lost_while_away && room.phase !== "result") sentences.push(t("news.lost_while_away"));
  if (room.is_host && room.someone_locked_out) sentences.push(t("news.locked_out"));
  return html`<small class="news" role="status">${sentences.join(" ")}</small>`;
}
