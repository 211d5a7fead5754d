import { t } from "../catalogue.js";
import { html } from "../html.js";
import { isHost, playerOf, update } from "../state.js";
import { Ask } from "./controls.js";

/**
 * Why this phone has no cards, and what it can do about that. Nothing, if it is in the game.
 * @param {RoomProps} props
 */
export function Aside({ room }) {
  const status = playerOf(room, room.you)?.status;
  if (room.place) return html`<p class="aside">${t("aside.line", { place: room.place })}</p>`;
  if (!room.you) {
    return html`<button class="button" onClick=${() => update({ watching: false })}>${t("aside.join")}</button>`;
  }
  if (room.phase === "lobby" || room.phase === "over" || room.result?.final) return null;
  if (isHost(room) && room.players.every((p) => p.bot || p.status !== "playing")) {
    return html`<p class="aside">${t("aside.bots")}</p>
      <div class="row">
        <${Ask} event="skip">${t("aside.skip")}<//>
        <${Ask} event="start">${t("aside.restart")}<//>
      </div>`;
  }
  if (status === "playing" && room.phase !== "round") return null;
  return html`<p class="aside">${t(`aside.${status}`)}</p>`;
}
