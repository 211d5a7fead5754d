// The end of a game: its winners, its awards and the evening's score.

import { list, seconds, t } from "../../core/i18n.js";
import { playerOf, playersOf } from "../../core/room.js";
import { PIGS, Pig } from "../art/pig.js";
import { html } from "../html.js";
import { Name, Portrait } from "../people/portrait.js";
import "./winners.css";

/** @param {import("../../types").Room} room */
export function winnersHeadline(room) {
  const names = playersOf(room, room.winners).map((p) => p.name);
  if (names.length > 3) return t("winners.many", { count: names.length });
  if (names.length === 0) return t("winners.none");
  return t(names.length > 1 ? "winners.some" : "winners.one", { names: list(names) });
}

/** @param {RoomProps} props */
export function Podium({ room }) {
  const winners = playersOf(room, room.winners);
  const many = winners.length > 3;
  const confetti = Array.from({ length: 32 }, (_, i) => {
    const style = {
      left: `${(i * 37) % 100}%`,
      background: PIGS[i % PIGS.length].colour,
      animationDelay: `${(i * 53) % 1400}ms`,
    };
    return html`<i style=${style} />`;
  });
  return html`<div class="podium ${many ? "crowded" : ""}">
    <div class="confetti">${confetti}</div>
    <div class="champions">
      ${winners.map((p) => html`<span class="face"><${Pig} pig=${p.pig} face="happy" /></span>`)}
    </div>
    <h2>${winnersHeadline(room)}</h2>
    ${many && html`<p>${list(winners.map((p) => p.name))}</p>`}
  </div>`;
}

/** @param {RoomProps} props */
export function Awards({ room }) {
  const awards = room.awards.map(({ award, player, value }) => {
    const winner = playerOf(room, player);
    const reason =
      award === "narrowest_escape" && value === 0
        ? t("award.dead_heat")
        : t(`award.${award}.for`, { time: seconds(value), count: value });
    return html`<li class="panel">
      <span class="face"><${Pig} pig=${winner?.pig ?? 0} /></span>
      <div>
        <h3>${t(`award.${award}`)}</h3>
        <${Name} name=${winner?.name} />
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
