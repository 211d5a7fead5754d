import { useState } from "../../vendor/hooks.js";
import { YourRecord } from "../alone/panel.js";
import { LEVELS } from "../alone/record.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { Choice } from "../parts/controls.js";
import { Crowd } from "../parts/crowd.js";
import { Invite } from "../parts/invite.js";
import { ReactionBar } from "../parts/reactions.js";
import { Roster } from "../parts/roster.js";
import { Settings } from "../parts/settings.js";
import { Start } from "../parts/start.js";
import { PartyOffer, Presets } from "../party/presets.js";
import { PictureSwitch } from "../show/picture-cards.js";
import { may } from "../state/room.js";

/** @param {RoomProps} props */
export function Lobby({ room }) {
  const [level, setLevel] = useState(/** @type {(typeof LEVELS)[number]} */ ("normal"));
  const addsBots = may(room, "add_bot") && !room.full;
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
  // The footer has room for the button that deals or for the reactions, but not for both.
  const deals = may(room, "start");
  return html`<main class="columns lobby">
    <div><${Invite} room=${room} /></div>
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
      ${room.locked && html`<small>${t("lobby.locked")}</small>`}
      ${
        addsBots &&
        room.bots_to_fill > 0 &&
        html`<button class="button" onClick=${() => ask("fill_bots", { level })}>${t("lobby.fill")}</button>`
      }
      <${Crowd} room=${room} />
      <${PictureSwitch} />
    </div>
    <div class="stack">
      <${Settings} room=${room} presets=${false}>
        ${addsBots && html`<${Choice} title=${t("lobby.level")} options=${levels} value=${level} choose=${setLevel} />`}
      <//>
      <${YourRecord} room=${room} />
      ${deals && html`<${ReactionBar} />`}
    </div>
  </main>
  <footer class="foot">
    <${PartyOffer} room=${room} />
    <${Start} room=${room} label=${t("lobby.deal")} />
    ${!deals && html`<${ReactionBar} />`}
  </footer>`;
}
