// Questions about the finished game that is on show.

import type { Room } from "../types";
import type { Translator } from "./translator.ts";

export const topStep = ({ podium }: Room) => podium?.steps[0] ?? { count: 0, people: [] };

/** A name in a finished game may have been blanked. */
export const orNameless = (t: Translator, name: string) => name || t("name.blank");

export function finishedEarly(t: Translator, game: { finished_after: number | null } | null) {
  const round = game?.finished_after ?? null;
  if (round === null) return "";
  return round > 0 ? t("finished.after", { round }) : t("finished.before");
}
