// One of a heat's tables, in miniature. It is drawn from `overview`, which ignores signals.

import { t } from "../core/i18n.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { arrange } from "../ui/table/ring-layout.js";
import "./glance.css";

/** @typedef {{id: string, name: string, pig: number, coat: number, away: boolean}} Sitter */

export const TABLE_ASPECT = 1.45;
// The seats are laid out once for each size of table, at this width, and then scaled.
const WIDTH = 400;
const MARGIN = 0.94;

/** @type {Map<number, {left: string, top: string}[]>} */
const layouts = new Map();

/** @type {(seat: number, count: number) => {left: string, top: string} | undefined} */
function spot(seat, count) {
  if (!layouts.has(count)) {
    const height = WIDTH / TABLE_ASPECT;
    const { spots } = arrange(count, WIDTH * MARGIN, height * MARGIN);
    const scaled = spots.map(({ x, y }) => ({
      left: `${50 + (100 * x) / WIDTH}%`,
      top: `${50 + (100 * y) / height}%`,
    }));
    layouts.set(count, scaled);
  }
  return layouts.get(count)?.[seat];
}

/**
 * @param {{table: import("../protocol").Glance, everyone: Map<string, Sitter>, named: boolean,
 *   featured: boolean, rounds: number}} props
 */
export function Glance({ table, everyone, named, featured, rounds }) {
  const { table_no, phase, round_in_stage } = table;
  const result = phase === "result" ? table.result : null;
  const done = phase === "standings";
  const sitters = table.players.flatMap((id) => everyone.get(id) ?? []);
  const seats = sitters.map(({ id, name, pig, coat, away }, seat) => {
    const face = id === result?.first ? "happy" : id === result?.loser ? "sad" : "rest";
    return html`<div key=${id} class="sitter ${face} ${away ? "away" : ""}" style=${spot(seat, sitters.length)}>
      <${Sprite} pig=${pig} coat=${coat} face=${face} />
      ${named && html`<span class="label"><${Name} name=${name} /></span>`}
      ${face === "happy" && html`<b>${t("tv.gained", { count: result?.points[id] ?? 0 })}</b>`}
    </div>`;
  });
  const current = done ? rounds + 1 : round_in_stage;
  const pips = Array.from(
    { length: rounds },
    (_, i) =>
      html`<i class=${i + 1 < current || (result && i < current) ? "played" : i < current ? "playing" : ""} />`,
  );
  const label = t(done ? "tv.table.done" : "tv.table", { table: table_no, round: current });
  return html`<li class="glance ${done ? "done" : ""} ${featured ? "featured" : ""}" data-table=${table_no}>
    <div class="top-cloth" role="img" aria-label=${label}><b>${table_no}</b><span>${pips}</span></div>
    ${seats}
  </li>`;
}
