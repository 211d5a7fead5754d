import { t } from "../../core/i18n.js";
import { may, playerOf } from "../../core/room.js";
import { Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import { LoserPicker } from "../../ui/results/loser-picker.js";
import { hadFour } from "../../ui/results/verdict.js";
import { waitText } from "../../ui/status/waits.js";
import { Main } from "../main-part.js";

/**
 * A real table sees this between the showing of a four and the naming of the loser.
 * @param {RoomProps} props
 */
export function Shown({ room }) {
  const { player, four } = /** @type {NonNullable<typeof room.shown>} */ (room.shown);
  const naming = may(room, "name_loser");
  return html`<${Main} class="columns ending">
    <div class="verdict" role="status">
      <span class="face"><${Pig} pig=${playerOf(room, player)?.pig ?? 0} coat=${playerOf(room, player)?.coat} face="happy" /></span>
      <h2>${hadFour(room, player, four)}</h2>
      <p class="margin">${naming ? t("real.who") : waitText(room)}</p>
    </div>
    ${naming && html`<${LoserPicker} room=${room} />`}
  <//>`;
}
