import { t } from "../core/i18n.js";
import { inHeat } from "../core/party.js";
import { IconButton } from "../ui/controls/controls.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/status/notice.js";
import { useOffersPause } from "../ui/status/pause.js";
import { usePlayer } from "../ui/use-player.js";
import { ScoreStrip } from "./results/score.js";
import { Title } from "./title.js";
import "./bar.css";

/**
 * The top of every screen in a room.
 * @param {RoomProps & {screen: string}} props
 */
export function Bar({ room, screen }) {
  const { ask, openSheet } = usePlayer();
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
