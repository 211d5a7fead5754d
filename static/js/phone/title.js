import { t } from "../core/i18n.js";
import { inHeat } from "../core/party.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { stakesOf } from "../ui/results/callouts.js";
import { whereabouts } from "../ui/status/whereabouts.js";
import { useStore } from "../ui/use-player.js";
import "./title.css";

/** @param {import("../types").Room} room */
export function standingsTitle({ wait, heat, players, you }) {
  if (wait !== "tables") return t("standings.done", { heat });
  const played = players.some(({ id }) => id === you);
  return played ? t("standings.early") : t("standings.under_way", { heat });
}

/**
 * Says which round this is, at which table, and what hangs on it.
 * @param {RoomProps} props
 */
export function Title({ room }) {
  const { table_no: table, tables } = room;
  const shared = useStore((s) => s.screen.device.shared);
  const [stake] = stakesOf(room);
  const atOneOfMany = inHeat(room) && tables > 1 && room.phase !== "standings";
  return html`<div class="where">
    <h1>${whereabouts(room)}</h1>
    <div>
      ${shared && room.me && html`<${Name} name=${room.me.name} />`}
      ${atOneOfMany && html`<span>${room.top_table && table === 1 ? t("where.top_table") : t("where.table", { table })}</span>`}
      ${stake && html`<b>${stake}</b>`}
    </div>
  </div>`;
}
