// The leaders' table in a party's last heat. As at any table, no signal is shown.

import { hadFour } from "../ui/results/verdict.tsx";
import { whereabouts } from "../ui/status/whereabouts.ts";
import { Ring } from "../ui/table/ring.tsx";
import { useWords } from "../ui/use-words.ts";
import "./table.css";

export function TopTable({ room }: RoomProps) {
  const t = useWords();
  const { first, four, points } = (room.phase === "result" && room.result) || {};
  const scored = first && four && points;
  return (
    <Ring room={room} signalled={scored ? [first] : []}>
      <div class="caption">
        <h2 key={!scored} class={scored ? "numeral scored" : "crest"}>
          {scored ? t("tv.gained", { count: points[first] }) : t("where.top_table")}
        </h2>
        <p>{scored ? hadFour(t, room, first, four) : whereabouts(t, room)}</p>
      </div>
    </Ring>
  );
}
