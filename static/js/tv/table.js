import { html } from "../html.js";
import { t } from "../i18n.js";
import { Ring } from "../parts/ring.js";
import { useSecondsLeft } from "../parts/seconds-left.js";
import { hadFour } from "../parts/verdict.js";
import { inFinal } from "../party/where.js";
import { raceOf } from "../races/index.js";
import { stakesOf } from "../show/callouts.js";
import { waitText, whoCanAct } from "../waits.js";
import { Side } from "./side.js";
import { Callouts, Shout, Ticker } from "./ticker.js";

/**
 * This screen hears of a signal before a slow phone does, so nothing here depends on one: no
 * faces, no spoons, and no naming of a slow player, who may have stopped to touch their nose.
 * @param {import("./scene.js").SceneProps} props
 */
export function Table({ room, people }) {
  const [title, text] = caption(room, useSecondsLeft());
  const who = whoCanAct(room);
  const opening = inFinal(room) && room.round_in_stage === 1 && room.phase !== "paused";
  const stakes = [...(opening ? [t("tv.final")] : []), ...stakesOf(room)];
  // A verdict is short, so its callouts stay up until the deal unless something matters more.
  const shouts =
    stakes.length > 0
      ? stakes.map((stake) => html`<${Shout} key=${stake} text=${stake} />`)
      : room.phase === "countdown" && html`<${Callouts} room=${room} again />`;
  return html`<${Side} room=${room} people=${people} />
    <section class="stage with-ticker ${inFinal(room) ? "final" : ""}">
      <${Ring} room=${room} signalled=${[]}>
        <div class="caption">
          <h2 key=${title} class=${typeof title === "number" ? "numeral" : ""}>${title}</h2>
          ${text && html`<p>${text}</p>`}
          ${who && html`<small>${who}</small>`}
        </div>
      <//>
      <${Ticker} room=${room}>${shouts}<//>
    </section>`;
}

/** @type {(room: import("../types").Room, secondsLeft: number | null) => (string | number)[]} */
function caption(room, secondsLeft) {
  const { phase, shown } = room;
  if (phase === "paused") return [t("paused"), waitText(room)];
  if (shown) return [hadFour(room, shown.player, shown.four), t("real.who")];
  if (phase === "round") return [t(raceOf(room).tvCaption)];
  return [secondsLeft ?? t("countdown.waiting"), waitText(room) || t("countdown.ready")];
}
