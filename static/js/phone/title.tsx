import { inHeat } from "../core/party.ts";
import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { Name } from "../ui/people/portrait.tsx";
import { stakesOf } from "../ui/results/callouts.ts";
import { whereabouts } from "../ui/status/whereabouts.ts";
import { useWords } from "../ui/use-words.ts";
import { usePlayerStore } from "./player/use-player.tsx";
import "./title.css";

export function standingsTitle(t: Translator, { wait, heat, players, you }: Room) {
  if (wait !== "tables") return t("standings.done", { heat });
  const played = players.some(({ id }) => id === you);
  return played ? t("standings.early") : t("standings.under_way", { heat });
}

/** Says which round this is, at which table, and what hangs on it. */
export function Title({ room }: RoomProps) {
  const t = useWords();
  const { table_no: table, tables } = room;
  const shared = usePlayerStore((s) => s.screen.device.shared);
  const [stake] = stakesOf(t, room);
  const atOneOfMany = inHeat(room) && tables > 1 && room.phase !== "standings";
  return (
    <div class="where">
      <h1>{whereabouts(t, room)}</h1>
      <div>
        {shared && room.me && <Name name={room.me.name} />}
        {atOneOfMany && (
          <span>
            {room.top_table && table === 1 ? t("where.top_table") : t("where.table", { table })}
          </span>
        )}
        {stake && <b>{stake}</b>}
      </div>
    </div>
  );
}
