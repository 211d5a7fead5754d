import { LEVELS } from "../alone/record.js";
import { boot } from "../boot.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { Invite } from "../parts/invite.js";
import { Links } from "../parts/links.js";
import { Settings } from "../parts/settings.js";
import { tokenToCarry } from "../remembered.js";
import { Sheets } from "../sheets/index.js";
import { Sheet } from "../sheets/sheet.js";
import { may } from "../state/room.js";
import { useStore } from "../state/store.js";

/**
 * Draws whichever sheet is open. The organiser has two of their own, and shares the rest with a host.
 * @param {RoomProps} props
 */
export function OrganiserSheets({ room }) {
  const name = useStore((s) => s.screen.sheet?.name);
  if (name === "settings") {
    return html`<${Sheet} key=${name} title=${t("organiser.settings")}>
      ${!room.between_games && html`<small>${t("organiser.settings.later")}</small>`}
      <${Settings} room=${room}>${may(room, "add_bot") && !room.full && html`<${AddBot} room=${room} />`}<//>
    <//>`;
  }
  if (name === "menu") {
    return html`<${Sheet} key=${name} title=${t("menu")}><${Menu} room=${room} /><//>`;
  }
  return html`<${Sheets} room=${room} />`;
}

/** @param {RoomProps} props */
function AddBot({ room }) {
  return html`<fieldset class="choice">
    <legend>${t("lobby.add_bot")}</legend>
    <div class="bots">
      ${LEVELS.map((level) => html`<button onClick=${() => ask("add_bot", { level })}>${t(`bot.${level}`)}</button>`)}
    </div>
    <small role="status">${t("people.seated", { count: room.people })}</small>
  </fieldset>`;
}

/** @param {RoomProps} props */
function Menu({ room }) {
  const link = `${boot.base}/r/${boot.code}`;
  const seat = new URLSearchParams({ seat: "1", ...tokenToCarry() });
  return html`<${Invite} room=${room} />
    <a class="button" href="${link}#${seat}">${t("organiser.seat")}</a>
    <small>${t("organiser.seat.why")}</small>
    <div class="links">
      <${Links} />
      ${!room.locked && html`<a class="link" href="${link}/tv" target="_blank">${t("home.tv")}</a>`}
    </div>`;
}
