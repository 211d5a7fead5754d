import { html } from "../html.js";
import { t } from "../i18n.js";
import { inFinal, inHeat } from "../party/where.js";
import { raceOf } from "../races/index.js";
import { stakesOf } from "./callouts.js";
import { hasLearned } from "./lesson.js";
import { SignalLesson } from "./pointer.js";

/**
 * Announces during the countdown what is special about the coming round. A newcomer is also shown
 * the signal.
 * @param {RoomProps} props
 */
export function Billing({ room }) {
  if (room.phase !== "countdown" || room.wait || room.waiting_for.length > 0) return null;
  const plays = room.me && !room.sitting_out;
  const opens = room.round_in_stage === 1;
  const lines = [
    opens && inFinal(room) && t(plays ? "billing.final.you" : "billing.final"),
    opens &&
      plays &&
      inHeat(room) &&
      room.tables > 1 &&
      t("billing.table", { table: room.table_no }),
    ...stakesOf(room),
  ].filter(Boolean);
  const teaches = plays && raceOf(room).timed && !hasLearned(room);
  return html`<div class="billing">
    ${lines.map((line) => html`<b>${line}</b>`)}
    ${teaches && html`<${SignalLesson} room=${room} />`}
  </div>`;
}
