// A table that has finished its heat sees this until every table has, and for a moment after.

import { t } from "../../core/i18n.js";
import { leaderboard, teamsNow } from "../../core/party.js";
import { html } from "../../ui/html.js";
import { ReactionBar } from "../../ui/reactions.js";
import { News } from "../../ui/status/news.js";
import { WaitStatus, WayOn } from "../../ui/status/wait.js";
import { useStore } from "../../ui/use-player.js";
import { useSecondsLeft } from "../../ui/use-seconds-left.js";
import { Main } from "../main-part.js";
import { Spectator } from "../spectator.js";
import { standingsTitle } from "../title.js";
import { Suspense } from "./build-up.js";
import { Leaderboard, TeamPanel, YourPlace } from "./score.js";
import "./standings.css";

/** @param {RoomProps} props */
export function Standings({ room }) {
  const standings = useStore((s) => s.server.standings);
  const early = room.wait === "tables";
  // The last standings would give the podium away.
  const main = room.stakes.includes("podium_next")
    ? html`<${Suspense} hook="standings" room=${room} title=${t("reveal.counted")} />`
    : html`<${Main} class="columns ending standings" data-testid="standings">
      <div class="stack">
        <h2>${standingsTitle(room)}</h2>
        <${TeamPanel} teams=${teamsNow(room, standings)} yours=${room.me?.team} />
        <${YourPlace} room=${room} />
      </div>
      <${Leaderboard} room=${room} rows=${leaderboard(room, standings)}
        title=${t(early ? "standings.so_far" : "standings.leaders")} />
    <//>`;
  return html`${main}
  <footer class="foot">
    <${News} room=${room} />
    <${WhatComesNext} room=${room} />
    <${WayOn} room=${room} />
    <${Spectator} room=${room} />
    <${ReactionBar} />
  </footer>`;
}

/** @param {RoomProps} props */
function WhatComesNext({ room }) {
  const count = useSecondsLeft();
  if (room.wait === "tables") {
    // The count can be a few seconds old, but the wait shows that one table at least is playing.
    return html`<p>${t("standings.playing", { count: Math.max(1, room.tables_playing) })}</p>`;
  }
  if (count === null) return html`<${WaitStatus} room=${room} />`;
  return html`<p>${t(room.heats_left > 0 ? "standings.next" : "result.final", { count })}</p>`;
}
