// The leaders' table in a party's last heat. As at any table, no signal is shown.
import { t } from "../core/i18n.ts";
import { hadFour } from "../ui/results/verdict.tsx";
import { whereabouts } from "../ui/status/whereabouts.ts";
import { Ring } from "../ui/table/ring.tsx";
import "./table.css";

export function TopTable({ room }: RoomProps) {
  const { first, four, points } = (room.phase === "result" && room.result) || {};
  const scored = first && four && points;
  return (
    <Ring room={room} signalled={scored ? [first] : []}>
      <div class="caption">
        <h2 key={!scored} class={scored ? "numeral scored" : "crest"}>
          {scored ? t("tv.gained", { count: points[first] }) : t("where.top_table")}
        </h2>
        <p>{scored ? hadFour(room, first, four) : whereabouts(room)}</p>
      </div>
    </Ring>
  );
}
