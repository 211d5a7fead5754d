import { playersOf } from "../../core/room.js";
import { html } from "../html.js";
import { Portrait } from "../people/portrait.js";
import { usePlayer } from "../use-player.js";

/**
 * At a real table, someone has to say who was last.
 * @param {RoomProps} props
 */
export function LoserPicker({ room }) {
  const { ask, closeSheet } = usePlayer();
  const { deal = "", players = [] } = room.nameable ?? {};
  const name = (/** @type {string} */ player) =>
    ask("name_loser", { deal, player }).then(closeSheet);
  return html`<ul class="roster">
    ${playersOf(room, players).map(
      (player) =>
        (player.id !== room.you || room.may_name_self) &&
        html`<li><button class="tile" onClick=${() => name(player.id)}><${Portrait} player=${player} /></button></li>`,
    )}
  </ul>`;
}
