import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { useStore } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./news.css";

// A host who leaves makes two pieces of news at once.
const MOST_SHOWN = 2;
const AT_EVERY_TABLE = ["new_host", "stall", "interrupted", "no_result"];

function sentence(t: Translator, room: Room, { kind, player, name }: Room["news"][number]): string {
  if (kind === "new_host" && player === room.you) return t("news.new_host.you");
  if (kind === "ended" && !name) return t("news.ended.organiser");
  return t(`news.${kind}`, { name: name ?? "" });
}

/**
 * Says for a few seconds what has just happened to the table. It waits for a round to end.
 * With `toTheHall` it leaves out what happened only to the first of several tables.
 */
export function News({ room, toTheHall }: RoomProps & { toTheHall?: boolean }) {
  const t = useWords();
  const news = useStore((s) => s.server.news)
    .filter(({ kind }) => !toTheHall || room.tables === 1 || AT_EVERY_TABLE.includes(kind))
    .filter(
      (it, i, all) =>
        !all.slice(i + 1).some(({ kind, player }) => kind === it.kind && player === it.player),
    )
    .slice(-MOST_SHOWN);
  const sentences = news.map((it) => sentence(t, room, it));
  const dealsAgain = room.phase === "countdown" && news.some((it) => it.voided);
  if (dealsAgain) sentences.push(t("news.voided"));
  if (room.your_seat === "claimed") sentences.push(t("claim.yours"));
  if (room.lost_while_away && room.phase !== "result") sentences.push(t("news.lost_while_away"));
  if (room.is_host && room.someone_locked_out) sentences.push(t("news.locked_out"));
  return (
    <small class="news clamped" role="status">
      {sentences.join(" ")}
    </small>
  );
}
