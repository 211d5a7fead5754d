import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { ScoreStrip } from "../party/score.js";
import { Title } from "../party/title.js";
import { inHeat } from "../party/where.js";
import { raceOf } from "../races/index.js";
import { openSheet } from "../sheets/sheet.js";
import { may } from "../state/room.js";
import { IconButton } from "./controls.js";
import { Notice } from "./notice.js";

/**
 * The top of every screen in a room.
 * @param {RoomProps & {screen: string}} props
 */
export function Bar({ room, screen }) {
  // Until the loser is named, neither the points nor the end of the game may give them away.
  const named = screen === "result";
  const scores = inHeat(room) && room.me && (named || screen === "table");
  // The server would take a pause at these times too, but there is nothing for it to stop.
  const stopped = room.paused || (named && (room.result?.final || raceOf(room).resultWaits));
  return html`<header class="top ${scores ? "scores" : ""}">
    <${Title} room=${room} />
    <${Notice} />
    ${
      may(room, "pause") &&
      !stopped &&
      html`<${IconButton} label=${t("pause")} path="M9 6v12M15 6v12" act=${() => ask("pause")} />`
    }
    <${IconButton} label=${t("menu")} path="M5 7h14M5 12h14M5 17h14" act=${() => openSheet({ name: "menu" })} />
    ${scores && html`<${ScoreStrip} room=${room} />`}
  </header>`;
}
