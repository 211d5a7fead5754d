import { useState } from "../../vendor/hooks.js";
import { boot } from "../boot.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { Confirm } from "../parts/confirm.js";
import { Switch } from "../parts/controls.js";
import { Crowd } from "../parts/crowd.js";
import { Invite } from "../parts/invite.js";
import { Links } from "../parts/links.js";
import { Roster } from "../parts/roster.js";
import { leave } from "../seat.js";
import { PictureSwitch } from "../show/picture-cards.js";
import { canVibrate, hasSilentMode, isMuted, setMuted } from "../sound.js";
import { may } from "../state/room.js";
import { openSheet } from "./sheet.js";

/** @param {RoomProps} props */
export function Menu({ room }) {
  return html`
    <${Sound} />
    <${PictureSwitch} />
    ${may(room, "lock") && html`<${Lock} room=${room} />`}
    ${
      may(room, "end_game") &&
      !room.between_games &&
      html`<button class="button" onClick=${() => openSheet({ name: "end" })}>${t("end_game")}</button>`
    }
    <${Crowd} room=${room} />
    ${!room.between_games && html`<${Invite} room=${room} /><${Roster} room=${room} />`}
    <div class="links">
      <${Links} />
      ${
        !room.locked &&
        html`<a class="link" href="${boot.base}/r/${room.code}/tv" target="_blank">${t("home.tv")}</a>
        <a class="link" href="#another" target="_blank" rel="noopener">${t("menu.another")}</a>`
      }
    </div>
    ${(room.you || room.place) && html`<${Leave} room=${room} />`}`;
}

/** @param {RoomProps} props */
export const Lock = ({ room }) =>
  html`<${Switch} title=${t("lock")} note=${t("lock.why")} on=${room.locked}
    set=${(/** @type {boolean} */ locked) => ask("lock", { locked })} />`;

function Sound() {
  const [on, setOn] = useState(!isMuted());
  const set = (/** @type {boolean} */ on) => {
    setMuted(!on);
    setOn(on);
  };
  return html`<${Switch} title=${t(canVibrate() ? "sound" : "sound.only")} on=${on} set=${set}
    note=${hasSilentMode() && t("sound.silent_mode")} />`;
}

/**
 * Leaving is asked about first if it would cost a game, a place in line, or a seat behind a lock.
 * @param {RoomProps} props
 */
function Leave({ room }) {
  const label = t("menu.leave");
  const playing = !room.between_games && room.me?.status === "playing";
  const cost = room.place ? "line" : playing ? "game" : room.locked && "locked";
  if (!cost) return html`<button class="button" onClick=${leave}>${label}</button>`;
  return html`<${Confirm} label=${label} question=${t(`menu.leave.${cost}`)} yes=${t("menu.leave.yes")} act=${leave} />`;
}
