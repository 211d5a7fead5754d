import { t } from "../../core/i18n.js";
import { inHeat } from "../../core/party.js";
import { html } from "../../ui/html.js";
import { stakesOf } from "../../ui/results/callouts.js";
import { raceOf } from "../../ui/table/races.js";
import { usePlayer } from "../../ui/use-player.js";
import { hasLearned } from "../lessons/lesson.js";
import { SignalLesson } from "../lessons/pointer.js";
import "./round-intro.css";

/**
 * Announces during the countdown what is special about the coming round. A newcomer is also shown
 * the signal.
 * @param {RoomProps} props
 */
export function RoundIntro({ room }) {
  const { memory } = usePlayer();
  if (room.phase !== "countdown" || room.wait || room.waiting_for.length > 0) return null;
  const plays = room.me && !room.sitting_out;
  const opens = room.round_in_stage === 1;
  const lines = [
    opens &&
      plays &&
      inHeat(room) &&
      room.tables > 1 &&
      t("billing.table", { table: room.table_no }),
    ...stakesOf(room),
  ].filter(Boolean);
  const teaches = plays && raceOf(room).timed && !hasLearned(memory, room);
  return html`<div class="round-intro">
    ${lines.map((line) => html`<b>${line}</b>`)}
    ${teaches && html`<${SignalLesson} room=${room} />`}
  </div>`;
}
