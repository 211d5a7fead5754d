// What someone who plays alone sees of their record.
import { seconds, t } from "../../core/i18n.js";
import { LEVELS, may } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { usePlayer } from "../../ui/use-player.js";
import { storedRecord } from "./keep.js";
import { levelAfter, opponents } from "./record.js";
import "./panel.css";

/** @import { Result } from "../../types" */

/** @param {RoomProps} props */
export function YourRecord({ room }) {
  const { memory } = usePlayer();
  const { best, against } = storedRecord(memory);
  const played = LEVELS.some((level) => against[level].played > 0);
  if (!opponents(room) || !(best || played)) return null;
  return html`<section class="record panel" data-testid="record">
    <h3>${t("alone.record")}</h3>
    <dl>
      ${best && html`<dt>${t("alone.best")}</dt><dd>${seconds(best.ms)}</dd>`}
      ${LEVELS.map((level) => {
        const { won, played } = against[level];
        return html`<dt>${t(`alone.against.${level}`)}</dt>
          <dd>${played ? t("alone.won", { count: won, played }) : t("alone.unplayed")}</dd>`;
      })}
    </dl>
  </section>`;
}

/** @param {RoomProps & {result: Result}} props */
export function NewBest({ room, result }) {
  const { memory } = usePlayer();
  const { best } = storedRecord(memory);
  if (best?.deal !== result.deal || !opponents(room)) return null;
  return html`<p class="personal">${t("alone.new_best", { time: seconds(best.ms) })}</p>`;
}

/**
 * After a win, one tap swaps the bots for better ones and deals.
 * @param {RoomProps} props
 */
export function NextLevel({ room }) {
  const { ask } = usePlayer();
  const beaten = room.winners.includes(room.you ?? "") && opponents(room);
  const level = beaten && levelAfter(beaten);
  if (!level || level === "easy" || !may(room, "practise")) return null;
  return html`<button class="button primary next-level" onClick=${() => ask("practise", { level })}>${t(`alone.next.${level}`)}</button>`;
}
