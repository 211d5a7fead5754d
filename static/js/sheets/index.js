import { useLayoutEffect } from "../../vendor/hooks.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { LoserPicker } from "../parts/loser-picker.js";
import { People } from "../people/list.js";
import { Readmit } from "../people/options.js";
import { may } from "../state/room.js";
import { useStore } from "../state/store.js";
import { Lock, Menu } from "./menu.js";
import { PlayerOptions } from "./player.js";
import { closeSheet, Sheet } from "./sheet.js";

/**
 * Draws whichever sheet is open.
 * @param {RoomProps} props
 */
export function Sheets({ room }) {
  const open = useStore((s) => s.screen.sheet);
  const stale = !!open && !stillApplies(open, room);
  useLayoutEffect(() => {
    if (stale) closeSheet();
  }, [stale]);
  if (stale) return null;
  /** @type {(title: string, content: unknown) => unknown} */
  const sheet = (title, content) => html`<${Sheet} key=${open?.name} title=${title}>${content}<//>`;
  switch (open?.name) {
    case "menu":
      return sheet(t("menu"), html`<${Menu} room=${room} />`);
    case "loser":
      return sheet(t("real.who"), html`<${LoserPicker} room=${room} />`);
    case "removed":
      return sheet(
        t("removed"),
        html`<p>${t("removed.why")}</p><${Lock} room=${room} /><${Readmit} id=${open.id} onDone=${closeSheet} />`,
      );
    case "people":
      return html`<${Sheet} key="people" title=${t("people")} tall><${People} room=${room} /><//>`;
    case "end":
      return sheet(t("end_game.sure"), html`<${EndGame} />`);
    case "player": {
      const player = room.players.find((p) => p.id === open.id);
      return player && sheet(player.name, html`<${PlayerOptions} ...${{ room, player }} />`);
    }
    default:
      return null;
  }
}

/**
 * A host can lose the role with a sheet open, and a game can end by itself.
 * @type {(open: import("../types").OpenSheet, room: import("../types").Room) => boolean}
 */
function stillApplies({ name }, room) {
  if (name === "loser") return may(room, "name_loser");
  if (name === "end") return may(room, "end_game") && !room.between_games;
  return name === "people" || name === "removed" ? room.is_host : true;
}

const EndGame = () => html`<p>${t("end_game.why")}</p>
  <div class="row">
    <button class="button danger" onClick=${() => ask("end_game")}>${t("end_game.yes")}</button>
    <button class="button" onClick=${closeSheet}>${t("cancel")}</button>
  </div>`;
