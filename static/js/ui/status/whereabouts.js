import { t } from "../../core/i18n.js";
import { inHeat } from "../../core/party.js";

/**
 * Says where the game has got to.
 * @param {import("../../types").Room} room
 */
export function whereabouts(room) {
  const [heat, heats, round] = [room.heat, room.settings.heats, room.round_in_stage];
  if (room.between_games) return t(`variant.${room.settings.variant}`);
  if (room.phase === "standings") return t("where.heat", { heat, heats });
  return inHeat(room) ? t("where.heat.round", { heat, heats, round }) : t("round", { round });
}
