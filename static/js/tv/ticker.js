// The strip under the stage. It keeps its height when it is empty, so the table never moves.

import { playerOf } from "../core/room.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { callouts } from "../ui/results/callouts.js";
import { News } from "../ui/status/news.js";
import "./ticker.css";

/** @param {RoomProps & {children?: unknown}} props */
export const Ticker = ({ room, children }) => html`<div class="ticker">
  <div class="shouts">${children}</div>
  <${News} room=${room} toTheHall />
</div>`;

/** @param {{pig?: number, coat?: number, text: string, note?: string, again?: boolean}} props */
export const Shout = ({
  pig,
  coat,
  text,
  note,
  again,
}) => html`<p class="shout ${again ? "again" : ""}">
  ${pig !== undefined && html`<${Sprite} pig=${pig} coat=${coat} face="happy" />`}
  <span>${text}</span>
  ${note && html`<b>${note}</b>`}
</p>`;

const MOST_CALLOUTS = 2;

/**
 * Calls out the best of the last result. With `again` they are on show already, and make no entrance.
 * @param {RoomProps & {again?: boolean}} props
 */
export const Callouts = ({ room, again }) =>
  (room.result ? callouts(room, room.result) : [])
    .slice(0, MOST_CALLOUTS)
    .map(
      ({ player, text }) =>
        html`<${Shout} pig=${playerOf(room, player)?.pig} coat=${playerOf(room, player)?.coat} ...${{ text, again }} />`,
    );
