// Questions about the finished game that is on show.
import { t } from "./i18n.js";

/** @import { Room } from "../types" */

/** @param {Room} room */
export const topStep = ({ podium }) => podium?.steps[0] ?? { count: 0, people: [] };

/**
 * A name in a finished game may have been blanked.
 * @param {string} name
 */
export const orNameless = (name) => name || t("name.blank");

/** @param {{finished_after: number | null} | null} game */
export function finishedEarly(game) {
  const round = game?.finished_after ?? null;
  if (round === null) return "";
  return round > 0 ? t("finished.after", { round }) : t("finished.before");
}
