import { t } from "../../core/i18n.js";
import { leaderboard } from "../../core/party.js";
import { html } from "../../ui/html.js";
import { ReactionBar } from "../../ui/reactions.js";
import { Awards, Podium, WinsTonight } from "../../ui/results/winners.js";
import { PartyOffer } from "../../ui/settings/presets.js";
import { usePlayer } from "../../ui/use-player.js";
import { Start } from "../lobby/start.js";
import { NextLevel, YourRecord } from "../record/panel.js";
import { Leaderboard, YourPlace } from "./score.js";

/** @param {RoomProps} props */
export function Winners({ room }) {
  const { dispatch } = usePlayer();
  // A final can be won from sixth place, and its winners have no need to be told that.
  const placed = !room.winners.includes(room.you ?? "");
  return html`<main class="columns ending" data-testid="winners">
    <${Podium} room=${room} />
    <div class="stack">
      <${NextLevel} room=${room} />
      ${placed && html`<${YourPlace} room=${room} />`}
      <${YourRecord} room=${room} />
      <${Leaderboard} room=${room} title=${t("standings.points")} rows=${leaderboard(room, null)} />
      <${Awards} room=${room} />
      <${WinsTonight} room=${room} />
      <button class="button" onClick=${() => dispatch({ type: "winners_dismissed" })}>${t("winners.lobby")}</button>
    </div>
  </main>
  <footer class="foot">
    <${PartyOffer} room=${room} />
    <${Start} room=${room} label=${t("winners.again")} />
    <${ReactionBar} />
  </footer>`;
}
