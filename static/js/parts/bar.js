import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { ScoreStrip } from "../party/score.js";
import { Title } from "../party/title.js";
import { inHeat } from "../party/where.js";
import { openSheet } from "../sheets/sheet.js";
import { IconButton } from "./controls.js";
import { Notice } from "./notice.js";
import { useOffersPause } from "./pause.js";

/**
 * The top of every screen in a room.
 * @param {RoomProps & {screen: string}} props
 */
export function Bar({ room, screen }) {
  // Until the loser is named, the points would give them away.
  const scores = inHeat(room) && room.me && (screen === "result" || screen === "table");
  const pauses = useOffersPause(room);
  return html`<header class="top ${scores ? "scores" : ""}">
    <${Title} room=${room} />
    <${Notice} />
    ${pauses && html`<${IconButton} label=${t("pause")} path="M9 6v12M15 6v12" act=${() => ask("pause")} />`}
    <${IconButton} label=${t("menu")} path="M5 7h14M5 12h14M5 17h14" act=${() => openSheet({ name: "menu" })} />
    ${scores && html`<${ScoreStrip} room=${room} />`}
  </header>`;
}
