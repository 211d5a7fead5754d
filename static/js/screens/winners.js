import { NextLevel, YourRecord } from "../alone/panel.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { ReactionBar } from "../parts/reactions.js";
import { Start } from "../parts/start.js";
import { Awards, Podium, WinsTonight } from "../parts/winners.js";
import { PartyOffer } from "../party/presets.js";
import { Leaderboard, YourPlace } from "../party/score.js";
import { leaderboard } from "../party/where.js";
import { dispatch } from "../state/store.js";

/** @param {RoomProps} props */
export function Winners({ room }) {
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
