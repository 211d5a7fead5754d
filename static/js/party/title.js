import { html } from "../html.js";
import { t } from "../i18n.js";
import { stakesOf } from "../show/callouts.js";
import { inFinal, inHeat } from "./where.js";

/** @param {import("../types").Room} room */
export function whereabouts(room) {
  const [heat, heats, round] = [room.heat, room.settings.heats, room.round_in_stage];
  if (room.between_games) return t(`variant.${room.settings.variant}`);
  if (inFinal(room)) return t("where.final", { round });
  if (room.phase === "standings") return t("where.heat", { heat, heats });
  return inHeat(room) ? t("where.heat.round", { heat, heats, round }) : t("round", { round });
}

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
  const [stake] = stakesOf(room);
  const atOneOfMany = inHeat(room) && tables > 1 && room.phase !== "standings";
  return html`<div class="where">
    <h1>${whereabouts(room)}</h1>
    <div>
      ${atOneOfMany && html`<span>${t("where.table", { table })}</span>`}
      ${stake && html`<b>${stake}</b>`}
    </div>
  </div>`;
}
