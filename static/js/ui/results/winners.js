// The end of a game: its winners, its awards and the evening's score.

import { list, seconds, shortList, t } from "../../core/i18n.js";
import { orNameless, topStep } from "../../core/podium.js";
import { PIGS, Pig } from "../art/pig.js";
import { html } from "../html.js";
import { Name, Portrait } from "../people/portrait.js";
import { Emblem } from "../teams/emblem.js";
import "./winners.css";

/** @import { TeamPlace } from "../../protocol" */

const MOST_IN_A_HEADLINE = 3;

/** @type {(names: string[], count?: number) => string} */
export function whoWon(names, count = names.length) {
  if (count > MOST_IN_A_HEADLINE) return t("winners.many", { count });
  return t(count > 1 ? "winners.some" : "winners.one", { names: list(names.map(orNameless)) });
}

/** @param {import("../../types").Room} room */
export function winnersHeadline(room) {
  const teams = winningTeams(room.podium);
  return teams.length > 0 ? teamsWon(teams) : playersWon(room);
}

/** @param {{teams: TeamPlace[]} | null} game */
export const winningTeams = (game) => game?.teams.filter(({ place }) => place === 1) ?? [];

/** @param {TeamPlace[]} teams */
export const teamsWon = (teams) =>
  t(teams.length > 1 ? "team.tied" : "team.won", { names: list(teams.map(({ name }) => name)) });

/** @param {import("../../types").Room} room */
function playersWon(room) {
  const { people, count } = topStep(room);
  return whoWon(
    people.map((p) => p.name),
    count,
  );
}

function Confetti() {
  const pieces = Array.from({ length: 32 }, (_, i) => {
    const style = {
      left: `${(i * 37) % 100}%`,
      background: PIGS[i % PIGS.length].colour,
      animationDelay: `${(i * 53) % 1400}ms`,
    };
    return html`<i style=${style} />`;
  });
  return html`<div class="confetti">${pieces}</div>`;
}

/** @param {RoomProps & {small?: boolean}} props */
export function Podium({ room, small }) {
  const winners = topStep(room).people;
  const many = winners.length > MOST_IN_A_HEADLINE;
  return html`<div class="podium ${many || small ? "crowded" : ""}">
    <${Confetti} />
    <div class="champions">
      ${winners.map((p) => html`<span class="face"><${Pig} pig=${p.pig} coat=${p.coat} face="happy" /></span>`)}
    </div>
    <h2>${playersWon(room)}</h2>
    ${many && html`<p>${list(winners.map((p) => orNameless(p.name)))}</p>`}
  </div>`;
}

/**
 * The winning team leads, with the champion as best player.
 * @param {RoomProps & {small?: boolean}} props
 */
export function TeamPodium({ room, small }) {
  const teams = winningTeams(room.podium);
  const { people, count } = topStep(room);
  const names = people.length > 0 ? shortList(people.map((p) => orNameless(p.name))) : `${count}`;
  return html`<div class="podium of-teams ${teams.length > 2 || small ? "crowded" : ""}">
    <${Confetti} />
    <div class="champions">${teams.map(({ team }) => html`<${Emblem} team=${team} />`)}</div>
    <h2>${teamsWon(teams)}</h2>
    <p>${t("team.best", { names })}</p>
  </div>`;
}

/** @param {RoomProps} props */
export function Awards({ room }) {
  const awards = room.awards.map(({ award, name, pig, coat, value }) => {
    const reason =
      award === "narrowest_escape" && value === 0
        ? t("award.dead_heat")
        : t(`award.${award}.for`, { time: seconds(value), count: value });
    return html`<li class="panel">
      <span class="face"><${Pig} pig=${pig} coat=${coat} /></span>
      <div>
        <h3>${t(`award.${award}`)}</h3>
        <${Name} name=${orNameless(name)} />
        <small>${reason}</small>
      </div>
    </li>`;
  });
  return awards.length > 0 ? html`<ul class="awards">${awards}</ul>` : null;
}

/** @param {RoomProps} props */
export function WinsTonight({ room }) {
  const leaders = room.players.filter((p) => p.wins > 0).sort((a, b) => b.wins - a.wins);
  // A phone hears of only a dozen in a large party, and a part of the score would mislead.
  if (leaders.length === 0 || room.people > room.players.length) return null;
  return html`<section class="evening panel">
    <h3>${t("winners.evening")}</h3>
    <ol>
      ${leaders.map((p) => html`<li><${Portrait} player=${p} /><b>${p.wins}</b></li>`)}
    </ol>
  </section>`;
}
