import { useState } from "../../vendor/hooks.js";
import { list, t } from "../catalogue.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { Aside } from "../parts/aside.js";
import { Ask, Choice } from "../parts/controls.js";
import { Invite } from "../parts/invite.js";
import { ReactionBar } from "../parts/reactions.js";
import { Settings } from "../parts/settings.js";
import { Roster } from "../parts/sheets.js";
import { isHost, nameOf } from "../state.js";

/** @param {RoomProps} props */
export function Lobby({ room }) {
  const [level, setLevel] = useState("normal");
  const seated = room.players.length;
  const bots = isHost(room) && room.settings.race === "screen" && seated < 13;
  const levels = ["easy", "normal", "hard"].map((level) => [level, t(`level.${level}`)]);
  return html`<main class="columns">
    <div class="stack">
      <${Invite} room=${room} />
      <${Roster} room=${room}>
        ${
          bots &&
          html`<li><button class="tile" data-testid="add-bot" onClick=${() => ask("add_bot", { level })}>
            <span class="face plus" />${t("lobby.add_bot")}
          </button></li>`
        }
      <//>
      ${room.line.length > 0 && html`<small>${t("lobby.line", { names: list(room.line) })}</small>`}
      ${room.locked && html`<small>${t("lobby.locked")}</small>`}
      ${bots && seated < 5 && html`<${Ask} event="fill_bots" fields=${{ level }}>${t("lobby.fill")}<//>`}
    </div>
    <div class="stack">
      <${Settings} room=${room}>
        ${bots && html`<${Choice} title=${t("lobby.level")} options=${levels} value=${level} choose=${setLevel} />`}
      <//>
      ${isHost(room) && html`<${ReactionBar} />`}
    </div>
  </main>
  <footer class="foot">
    <${Start} room=${room} label=${t("lobby.deal")} />
    ${!isHost(room) && html`<${ReactionBar} />`}
  </footer>`;
}

/**
 * The host's button, or whom everyone else is waiting for.
 * @param {RoomProps & {label: string}} props
 */
export function Start({ room, label }) {
  const count = room.players.length;
  const note = count < 3 ? t("lobby.few") : t("lobby.minutes", { count, minutes: room.minutes });
  const start = isHost(room)
    ? html`<${Ask} event="start" primary data-testid="start" disabled=${count < 3}>${label}<//>`
    : room.you &&
      html`<p class="aside">${t("lobby.waiting", { name: nameOf(room, room.host) })}</p>`;
  return html`<small>${note}</small>${start}<${Aside} room=${room} />`;
}
