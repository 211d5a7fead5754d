import { t } from "../core/i18n.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { Awards, Podium, WinsTonight } from "../ui/results/winners.js";
import { Side } from "./side.js";
import { Sprite } from "./sprite.js";
import "./winners.css";

/** @import { Listed, TvProps } from "./screen-name.js" */

/** @param {import("../types").Room} room */
const isLongEvening = (room) => room.players.filter((p) => p.wins > 0).length > 3;

/** @param {TvProps} props */
export function Winners({ room, people }) {
  // The settings may have changed since, so they cannot say what kind of game this was.
  const party = room.heat > 0;
  return html`<${Side} room=${room} people=${people} />
    <section class="stage winners ${!party && isLongEvening(room) ? "long-evening" : ""}" data-testid="winners">
      <${party ? Steps : Podium} room=${room} people=${people} />
      <${Awards} room=${room} />
      ${!party && html`<${WinsTonight} room=${room} />`}
    </section>`;
}

/**
 * The winners stand on the top step, between the two who have the most points among the rest.
 * @param {TvProps} props
 */
function Steps({ room, people }) {
  const [second, third] = people.filter(
    ({ id, points }) => !room.winners.includes(id) && points > 0,
  );
  const points = people.find(({ id }) => room.winners.includes(id))?.points ?? 0;
  return html`<div class="steps">
    <div class="step first">
      <${Podium} room=${room} />
      <p class="block">${room.in_final ? t("tv.won_final") : t("score.points", { count: points })}</p>
    </div>
    ${second && html`<${Step} person=${second} kind="second" />`}
    ${third && html`<${Step} person=${third} kind=${third.place === second.place ? "third tied" : "third"} />`}
  </div>`;
}

/** @param {{person: Listed, kind: string}} props */
const Step = ({ person, kind }) => html`<div class="step ${kind}">
  <${Sprite} pig=${person.pig} face="happy" />
  <span class="label"><${Name} name=${person.name} /></span>
  <p class="block">${t("score.points", { count: person.points })}</p>
</div>`;
