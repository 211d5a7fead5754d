import { t } from "../core/i18n.js";
import { html } from "../ui/html.js";
import { stakesOf } from "../ui/results/callouts.js";
import { hadFour } from "../ui/results/verdict.js";
import { waitText, whoCanAct } from "../ui/status/waits.js";
import { raceOf } from "../ui/table/races.js";
import { Ring } from "../ui/table/ring.js";
import { useSecondsLeft } from "../ui/use-seconds-left.js";
import { Side } from "./side.js";
import { Callouts, Shout, Ticker } from "./ticker.js";
import "./table.css";

/**
 * This screen hears of a signal before a slow phone does, so nothing here depends on one: no
 * faces, no spoons, and no naming of a slow player, who may have stopped to touch their nose.
 * @param {RoomProps} props
 */
export function Table({ room }) {
  const [title, text] = caption(room, useSecondsLeft());
  const who = whoCanAct(room);
  const stakes = stakesOf(room);
  // A verdict is short, so its callouts stay up until the deal unless something matters more.
  const shouts =
    stakes.length > 0
      ? stakes.map((stake) => html`<${Shout} key=${stake} text=${stake} />`)
      : room.phase === "countdown" && html`<${Callouts} room=${room} again />`;
  return html`<${Side} room=${room} />
    <section class="stage with-ticker">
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
