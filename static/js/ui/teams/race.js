import { locale } from "../../core/i18n.js";
import { html } from "../html.js";
import { Name } from "../people/portrait.js";
import { EMBLEMS, Emblem } from "./emblem.js";
import "./race.css";

/** @param {number} points */
export const teamPoints = (points) => points.toLocaleString(locale(), { minimumFractionDigits: 1 });

/**
 * The teams, best first, each with a bar that grows as it scores.
 * @param {{teams: import("../../protocol").TeamPlace[], yours?: number | null}} props
 */
export function TeamRace({ teams, yours }) {
  const most = Math.max(1, ...teams.map(({ points }) => points));
  const rows = teams.map(({ team, name, points }) => {
    const bar = { width: `${(100 * points) / most}%`, background: EMBLEMS[team].colour };
    return html`<li key=${team} class=${team === yours ? "you" : ""}>
      <${Emblem} team=${team} />
      <div><span class="label"><${Name} name=${name} /></span><i style=${bar} /></div>
      <b>${teamPoints(points)}</b>
    </li>`;
  });
  return (
    rows.length > 0 && html`<ol class="team-race ${rows.length > 4 ? "many" : ""}">${rows}</ol>`
  );
}
