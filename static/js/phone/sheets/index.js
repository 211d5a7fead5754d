import { t } from "../../core/i18n.js";
import { html } from "../../ui/html.js";
import { Readmit } from "../../ui/people/options.js";
import { HostSheet, useOpenSheet } from "../../ui/sheets/host-sheets.js";
import { Sheet } from "../../ui/sheets/sheet.js";
import { usePlayer } from "../../ui/use-player.js";
import { Lock, Menu } from "./menu.js";
import { PlayerOptions } from "./player.js";

/**
 * Draws whichever sheet is open.
 * @param {RoomProps} props
 */
export function Sheets({ room }) {
  const { closeSheet } = usePlayer();
  const open = useOpenSheet(room);
  /** @type {(title: string, content: unknown) => unknown} */
  const sheet = (title, content) => html`<${Sheet} key=${open?.name} title=${title}>${content}<//>`;
  switch (open?.name) {
    case "menu":
      return sheet(t("menu"), html`<${Menu} room=${room} />`);
    case "removed":
      return sheet(
        t("removed"),
        html`<p>${t("removed.why")}</p><${Lock} room=${room} /><${Readmit} id=${open.id} onDone=${closeSheet} />`,
      );
    case "player": {
      const player = room.players.find((p) => p.id === open.id);
      return player && sheet(player.name, html`<${PlayerOptions} ...${{ room, player }} />`);
    }
    default:
      return html`<${HostSheet} room=${room} name=${open?.name} />`;
  }
}
