// The sheet that opens from a player's pig.

import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { SeatedOptions } from "../../ui/people/options.js";
import { usePlayer } from "../../ui/use-player.js";
import { PigPicker } from "../door/pig-picker.js";

/** @typedef {RoomProps & {player: import("../../types").Player}} Props */

/** @param {Props} props */
export function PlayerOptions({ room, player }) {
  const { ask, openSheet, closeSheet, memory } = usePlayer();
  const { id, bot, pig } = player;
  const pickPig = async (/** @type {number} */ pig) => {
    if (await ask("pick_pig", { pig })) memory.remember("pig", pig);
  };
  // A person could come back from another browser, so the host is offered the lock.
  const onRemoved = () => (bot ? closeSheet() : openSheet({ name: "removed", id }));
  const reorders = may(room, "reorder") && room.seat_order_matters;
  return html`
    ${id === room.you && may(room, "pick_pig") && html`<${PigPicker} room=${room} value=${pig} choose=${pickPig} />`}
    <${SeatedOptions} room=${room} person=${player} onRemoved=${onRemoved}>
      ${reorders && html`<${Reorder} ...${{ room, player }} />`}
    <//>`;
}

/** @param {Props} props */
function Reorder({ room, player }) {
  const { ask } = usePlayer();
  const ids = room.players.map((p) => p.id);
  const place = ids.indexOf(player.id);
  const move = (/** @type {number} */ by) => {
    const players = ids.filter((id) => id !== player.id);
    players.splice((place + by + ids.length) % ids.length, 0, player.id);
    ask("reorder", { players });
  };
  return html`<small role="status">${t("player.seat", { place: place + 1, count: ids.length })}</small>
    <div class="row">
      <button class="button" onClick=${() => move(-1)}>${t("player.earlier")}</button>
      <button class="button" onClick=${() => move(1)}>${t("player.later")}</button>
    </div>`;
}
