// This guest's points and place in a party.

import { t } from "../../core/i18n.js";
import { orNameless } from "../../core/podium.js";
import { Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import { Name, Named } from "../../ui/people/portrait.js";
import { Emblem, teamOf } from "../../ui/teams/emblem.js";
import { TeamRace } from "../../ui/teams/race.js";
import { TwistCard } from "../../ui/twists/announce.js";
import "./score.css";

/** @import { Placing, Player } from "../../protocol" */

/**
 * This is always one line high, so that news from other tables cannot move the cards.
 * @param {RoomProps} props
 */
export function ScoreStrip({ room }) {
  const { id, points } = /** @type {Player} */ (room.me);
  const { rank } = room;
  const team = teamOf(room, room.me);
  const landed = room.phase === "result" && room.result?.points[id];
  return html`<div class="score-strip" data-testid="score">
    ${team && html`<span role="img" aria-label=${team.name}><${Emblem} team=${team.team} /></span>`}
    <b class="points ${landed ? "landed" : ""}">${t("score.points", { count: points })}</b>
    ${rank && html`<span>${t("score.place.short", { place: rank.place, people: rank.placed })}</span>`}
    ${
      !room.twist &&
      rank?.ahead &&
      rank.ahead.points > points &&
      html`<span class="ahead"><${Named} name=${rank.ahead.name} write=${(/** @type {string} */ name) => t("score.ahead.short", { name })} /></span>
        <b role="img" aria-label=${t("score.points", { count: rank.ahead.points })}>${rank.ahead.points}</b>`
    }
    <${TwistCard} room=${room} small />
  </div>`;
}

/** @param {RoomProps} props */
export function YourPlace({ room }) {
  const { me, rank } = room;
  if (!me || !rank) return null;
  const { place, placed, ahead } = rank;
  return html`<div class="your-place panel" data-testid="place">
    <span class="face"><${Pig} pig=${me.pig} coat=${me.coat} face=${place <= placed / 2 ? "happy" : "rest"} /></span>
    <div>
      <h3>${t("score.place", { place, people: placed })}</h3>
      <b class="points">${t("score.points", { count: me.points })}</b>
      ${ahead && html`<small>${t("score.ahead", { name: ahead.name, count: ahead.points })}</small>`}
    </div>
  </div>`;
}

/** @param {RoomProps & {title: string, rows: Placing[]}} props */
export function Leaderboard({ room, title, rows }) {
  if (rows.length === 0) return null;
  return html`<section class="leaderboard panel">
    <h3>${title}</h3>
    <ol>
      ${rows.map(
        (row) => html`<li key=${row.id} class=${row.id === room.you ? "you" : ""}>
          <span class="place">${row.place}</span>
          <span class="face"><${Pig} pig=${row.pig} coat=${row.coat} /></span>
          <div><${Name} name=${orNameless(row.name)} />${row.ahead_on && html`<small>${t(`tie.${row.ahead_on}`)}</small>`}</div>
          <b role="img" aria-label=${t("score.points", { count: row.points })}>${row.points}</b>
        </li>`,
      )}
    </ol>
  </section>`;
}

/** @param {{teams: import("../../protocol").TeamPlace[], yours?: number | null}} props */
export const TeamPanel = ({ teams, yours }) =>
  teams.length > 0 &&
  html`<section class="panel" aria-label=${t("teams")}><${TeamRace} teams=${teams} yours=${yours} /></section>`;
