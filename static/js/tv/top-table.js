// The leaders' table in a party's last heat. As at any table, no signal is shown.
import { t } from "../core/i18n.js";
import { html } from "../ui/html.js";
import { hadFour } from "../ui/results/verdict.js";
import { whereabouts } from "../ui/status/whereabouts.js";
import { Ring } from "../ui/table/ring.js";
import "./table.css";

/** @param {RoomProps} props */
export function TopTable({ room }) {
  const { first, four, points } = (room.phase === "result" && room.result) || {};
  const scored = first && four && points;
  return html`<${Ring} room=${room} signalled=${scored ? [first] : []}>
    <div class="caption">
      <h2 key=${!scored} class=${scored ? "numeral scored" : "crest"}>
        ${scored ? t("tv.gained", { count: points[first] }) : t("where.top_table")}
      </h2>
      <p>${scored ? hadFour(room, first, four) : whereabouts(room)}</p>
    </div>
  <//>`;
}
