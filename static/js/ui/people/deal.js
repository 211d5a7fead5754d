import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../html.js";
import { usePlayer } from "../use-player.js";

/**
 * Starts a game. With too few people, the same tap brings bots.
 * @param {RoomProps & {label: string}} props
 */
export function DealButton({ room, label }) {
  const { ask } = usePlayer();
  const tooFew = room.players_needed > 0;
  const withBots = tooFew && room.people > 0 && may(room, "practise");
  return html`<button class="button primary" data-testid="start" disabled=${tooFew && !withBots}
    onClick=${() => ask(withBots ? "practise" : "start")}>${withBots ? t("lobby.deal.bots") : label}</button>`;
}
