import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../html.js";
import { usePlayer } from "../use-player.js";

/**
 * Starts a game. With too few people, the same tap brings bots.
 * @param {RoomProps & {label: string, level?: import("../../types").Player["level"]}} props
 */
export function DealButton({ room, label, level }) {
  const { ask } = usePlayer();
  const tooFew = room.players_needed > 0;
  const withBots = tooFew && room.people > 0 && may(room, "practise");
  const wanted = level ?? room.players.find((it) => it.level)?.level ?? undefined;
  const deal = () => (withBots ? ask("practise", { level: wanted }) : ask("start"));
  return html`<button class="button primary" data-testid="start" disabled=${tooFew && !withBots}
    onClick=${deal}>${withBots ? t("lobby.deal.bots") : label}</button>`;
}
