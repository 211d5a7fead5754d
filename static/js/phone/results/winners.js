import { t } from "../../core/i18n.js";
import { leaderboard } from "../../core/party.js";
import { finishedEarly } from "../../core/podium.js";
import { isBuildingUp } from "../../core/reveal.js";
import { ResultsLink } from "../../ui/controls/links.js";
import { html } from "../../ui/html.js";
import { ReactionBar } from "../../ui/reactions.js";
import { Awards, Podium, TeamPodium, WinsTonight } from "../../ui/results/winners.js";
import { PartyOffer } from "../../ui/settings/presets.js";
import { usePlayer, useStore } from "../../ui/use-player.js";
import { Start } from "../lobby/start.js";
import { Main } from "../main-part.js";
import { NextLevel, YourRecord } from "../record/panel.js";
import { Suspense } from "./build-up.js";
import { OwnCard } from "./card.js";
import { Leaderboard, TeamPanel } from "./score.js";

/** @param {RoomProps} props */
export function Winners({ room }) {
  const { dispatch } = usePlayer();
  const { me, your_result: result } = room;
  const early = finishedEarly(room.podium);
  if (useStore(isBuildingUp)) {
    return html`<${Suspense} hook="winners" room=${room} title=${t("reveal.podium")} />`;
  }
  const hasCard = me && result;
  return html`<${Main} class="columns ending" data-testid="winners">
    <div class="stack">
      ${hasCard && html`<${OwnCard} ...${{ room, me, result }} />`}
      <${room.podium?.teams.length ? TeamPodium : Podium} room=${room} small=${hasCard} />
      ${early && html`<p class="why">${early}</p>`}
    </div>
    <div class="stack">
      <${TeamPanel} teams=${room.podium?.teams ?? []} yours=${result?.team} />
      <${NextLevel} room=${room} />
      <${YourRecord} room=${room} />
      <${Leaderboard} room=${room} title=${t("standings.leaders")} rows=${leaderboard(room, null)} />
      <${Awards} room=${room} />
      <${WinsTonight} room=${room} />
      <div class="row">
        <${ResultsLink} look="button" />
        <button class="button" onClick=${() => dispatch({ type: "winners_dismissed" })}>${t("winners.lobby")}</button>
      </div>
    </div>
  <//>
  <footer class="foot">
    <${PartyOffer} room=${room} />
    <${Start} room=${room} label=${t("winners.again")} />
    <${ReactionBar} />
  </footer>`;
}
