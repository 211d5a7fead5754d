import { some, t } from "../catalogue.js";
import { html } from "../html.js";
import { boot } from "../page.js";
import { betweenGames, useStore } from "../state.js";

/**
 * Where the game has got to, above `children` or else the way in.
 * @param {RoomProps & {children?: unknown}} props
 */
export function Side({ room, children }) {
  const offline = useStore((s) => s.link === "offline");
  const trouble = offline ? t("offline") : room.saving && t("saving");
  const progress = betweenGames(room) ? "" : t("round", { round: room.round });
  return html`<div class="side">
    <header>
      <h1>${t(`variant.${room.settings.variant}`)}</h1>
      <p role="status" class=${trouble ? "trouble" : ""}>${trouble || progress}</p>
    </header>
    ${children || html`<${WayIn} room=${room} />`}
  </div>`;
}

/** @param {RoomProps} props */
function WayIn({ room }) {
  if (room.locked) return html`<p class="shut panel">${t("lobby.locked")}</p>`;
  const late = room.players.filter((p) => p.status === "waiting" && room.phase !== "lobby");
  const address = boot.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  return html`<div class="way-in">
    <img src="${boot.base}/r/${boot.code}/qr.svg" alt=${t("invite.qr")} />
    <div>
      <p>${t(betweenGames(room) ? "tv.scan" : "tv.scan.late")}</p>
      <p class="room-code" translate="no">${room.code}</p>
      <p translate="no">${address}</p>
      ${boot.reach !== "public" && room.phase === "lobby" && html`<small>${t(`reach.${boot.reach}`)}</small>`}
      ${late.length > 0 && html`<small>${t("tv.late", { names: some(late.map((p) => p.name)) })}</small>`}
      ${room.line.length > 0 && html`<small>${t("lobby.line", { names: some(room.line) })}</small>`}
    </div>
  </div>`;
}
