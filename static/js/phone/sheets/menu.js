import { useState } from "preact/hooks";
import { boot } from "../../core/boot.js";
import { t } from "../../core/i18n.js";
import { inHeat } from "../../core/party.js";
import { may, mayEnd } from "../../core/room.js";
import { Confirm } from "../../ui/controls/confirm.js";
import { Switch } from "../../ui/controls/controls.js";
import { Links, ResultsLink } from "../../ui/controls/links.js";
import { html } from "../../ui/html.js";
import { Keeping } from "../../ui/keeping.js";
import { Invite } from "../../ui/people/invite.js";
import { usePlayer } from "../../ui/use-player.js";
import { ClosePane, ShareDevice } from "../device/controls.js";
import { Crowd } from "../lobby/crowd.js";
import { Roster } from "../lobby/roster.js";
import { leave } from "../seat.js";
import { canVibrate, hasSilentMode, isMuted, setMuted } from "../sound.js";
import { PictureSwitch } from "../table/picture-cards.js";

/** @param {RoomProps} props */
export function Menu({ room }) {
  const { openSheet } = usePlayer();
  return html`
    <${Sound} />
    <${PictureSwitch} />
    <${ShareDevice} room=${room} inMenu />
    ${may(room, "lock") && html`<${Lock} room=${room} />`}
    ${
      mayEnd(room) &&
      html`<button class="button" onClick=${() => openSheet({ name: "end" })}>${t("end_game")}</button>`
    }
    <${Crowd} room=${room} />
    ${!room.between_games && html`<${Invite} room=${room} /><${Roster} room=${room} />`}
    <div class="links">
      <${Links} />
      ${room.game > 0 && html`<${ResultsLink} />`}
      ${may(room, "make_link") && html`<button class="link" onClick=${() => openSheet({ name: "link" })}>${t("link")}</button>`}
      ${
        !room.locked &&
        html`<a class="link" href="${boot.base}/r/${room.code}/tv" target="_blank">${t("home.tv")}</a>
        <a class="link" href="#another" target="_blank" rel="noopener">${t("menu.another")}</a>`
      }
    </div>
    <${room.you || room.place ? Leave : ClosePane} room=${room} />
    <${Keeping} room=${room} />`;
}

/** @param {RoomProps} props */
export function Lock({ room }) {
  const { ask } = usePlayer();
  return html`<${Switch} title=${t("lock")} note=${t("lock.why")} on=${room.locked}
    set=${(/** @type {boolean} */ locked) => ask("lock", { locked })} />`;
}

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
 * Leaving is asked about first if it would cost a game, a place in line, the host's role or a locked seat.
 * @param {RoomProps} props
 */
function Leave({ room }) {
  const player = usePlayer();
  const act = () => leave(player);
  const label = t("menu.leave");
  const playing = !room.between_games && room.me?.status === "playing";
  const inPlay = playing && (inHeat(room) ? "party" : "game");
  const role = room.is_host && room.people > 1 && "host";
  const cost = room.place ? "line" : inPlay || role || (room.locked && "locked");
  const stays = room.is_owner ? t("menu.leave.owner") : "";
  if (!cost) {
    return html`<button class="button" onClick=${act}>${label}</button>
      ${stays && html`<small>${stays}</small>`}`;
  }
  const question = `${t(`menu.leave.${cost}`)} ${stays}`;
  return html`<${Confirm} label=${label} question=${question} yes=${t("menu.leave.yes")} act=${act} />`;
}
