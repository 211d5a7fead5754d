import { some, t } from "../catalogue.js";
import { html } from "../html.js";
import { fourOf } from "../parts/race.js";
import { Ring } from "../parts/ring.js";
import { nameOf, useSecondsLeft } from "../state.js";
import { Side } from "./side.js";

/**
 * This screen hears of a signal before a slow phone does, so nothing here depends on one: no
 * faces, no spoons, and no naming of a slow player, who may have stopped to touch their nose.
 * @param {RoomProps} props
 */
export function Table({ room }) {
  const [title, text] = caption(room, useSecondsLeft());
  return html`<${Side} room=${room} />
    <section class="stage">
      <${Ring} room=${room} signalled=${[]}>
        <div class="caption">
          <h2 key=${title} class=${typeof title === "number" ? "numeral" : ""}>${title}</h2>
          <p>${text}</p>
        </div>
      <//>
    </section>`;
}

/** @type {(room: import("../types").Room, secondsLeft: number | null) => (string | number)[]} */
function caption(room, secondsLeft) {
  const { phase, shown, waiting_for } = room;
  if (phase === "paused") {
    return [t("paused"), t(`paused.${room.paused}`, { name: nameOf(room, room.host) })];
  }
  if (shown) {
    const name = nameOf(room, shown.player);
    return [t("race.had", { name, four: fourOf(shown.four) }), t("real.who")];
  }
  if (phase === "round") return [t(room.settings.race === "table" ? "real.middle" : "tv.eyes")];
  if (secondsLeft && waiting_for.length === 0) return [secondsLeft, t("countdown.ready")];
  const names = some(waiting_for.map((id) => nameOf(room, id)));
  const why = t(secondsLeft ? "countdown.away" : "countdown.stuck", { names });
  return [secondsLeft ?? t("countdown.waiting"), why];
}
