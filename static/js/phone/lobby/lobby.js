import { useState } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { LEVELS, may } from "../../core/room.js";
import { Choice } from "../../ui/controls/controls.js";
import { Fold } from "../../ui/controls/fold.js";
import { html } from "../../ui/html.js";
import { Invite } from "../../ui/people/invite.js";
import { ReactionBar } from "../../ui/reactions.js";
import { inOneLine, PartyOffer, Presets } from "../../ui/settings/presets.js";
import { Settings } from "../../ui/settings/settings.js";
import { TeamChanger } from "../../ui/teams/picker.js";
import { usePlayer } from "../../ui/use-player.js";
import { ShareDevice } from "../device/controls.js";
import { WarmUpOffer } from "../lessons/warm-up.js";
import { Main } from "../main-part.js";
import { YourRecord } from "../record/panel.js";
import { PictureSwitch } from "../table/picture-cards.js";
import { Crowd } from "./crowd.js";
import { Roster } from "./roster.js";
import { Start } from "./start.js";
import "./lobby.css";

/** @typedef {(typeof LEVELS)[number]} Level */

/** @param {RoomProps} props */
export function Lobby({ room }) {
  const [level, setLevel] = useState(/** @type {Level | undefined} */ (undefined));
  // The footer has room for the button that deals or for the reactions, but not for both.
  return html`<${room.is_host ? HostsLobby : GuestsLobby} ...${{ room, level, setLevel }} />
  <footer class="foot">
    <${PartyOffer} room=${room} />
    <${Start} room=${room} label=${t("lobby.deal")} level=${level} />
    ${!room.is_host && html`<${ReactionBar} />`}
  </footer>`;
}

/**
 * A guest has just come by the code, and can change no setting, so both are folded away.
 * @param {RoomProps} props
 */
const GuestsLobby = ({ room }) => html`<${Main} class="columns">
  <div class="stack">
    <${WarmUpOffer} room=${room} />
    <${TeamChanger} room=${room} person=${room.me} />
    <${Roster} room=${room} />
    <${Crowd} room=${room} />
    <${ShareDevice} room=${room} />
  </div>
  <div class="stack">
    <${PictureSwitch} />
    <${Fold} title=${t("invite")}><${Invite} room=${room} /><//>
    <${Fold} title=${inOneLine(room)}><${Settings} room=${room} /><//>
    <${YourRecord} room=${room} />
  </div>
<//>`;

/** @param {RoomProps & {level?: Level, setLevel: (level: Level) => void}} props */
function HostsLobby({ room, level = "normal", setLevel }) {
  const { ask } = usePlayer();
  const addsBots = may(room, "add_bot") && !room.full;
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
  return html`<${Main} class="columns lobby">
    <div class="stack"><${ShareDevice} room=${room} /><${Invite} room=${room} /></div>
    <${Presets} room=${room} />
    <div class="stack">
      <${Roster} room=${room}>
        ${
          addsBots &&
          html`<li><button class="tile" data-testid="add-bot" onClick=${() => ask("add_bot", { level })}>
            <span class="face plus" aria-hidden="true" />${t("lobby.add_bot")}
          </button></li>`
        }
      <//>
      ${
        addsBots &&
        room.bots_to_fill > 0 &&
        html`<button class="button" onClick=${() => ask("fill_bots", { level })}>${t("lobby.fill")}</button>`
      }
      <${Crowd} room=${room} />
      <${WarmUpOffer} room=${room} />
      <${PictureSwitch} />
    </div>
    <div class="stack">
      <${Settings} room=${room} presets=${false}>
        ${addsBots && html`<${Choice} title=${t("lobby.level")} options=${levels} value=${level} choose=${setLevel} />`}
      <//>
      <${YourRecord} room=${room} />
      <${ReactionBar} />
    </div>
  <//>`;
}
