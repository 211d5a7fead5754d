import { inHeat } from "../../core/party.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";

/** Says where the game has got to. */
export function whereabouts(t: Translator, room: Room) {
  const [heat, heats, round] = [room.heat, room.settings.heats, room.round_in_stage];
  if (room.between_games) return t(`variant.${room.settings.variant}`);
  if (room.phase === "standings") return t("where.heat", { heat, heats });
  return inHeat(room) ? t("where.heat.round", { heat, heats, round }) : t("round", { round });
}

/** Each of several tables is at a round of its own, so the hall is told only the heat. */
export function hallsWhereabouts(t: Translator, room: Room) {
  if (room.between_games || room.tables <= 1) return whereabouts(t, room);
  return t("where.heat", { heat: room.heat, heats: room.settings.heats });
}
