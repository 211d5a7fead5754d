import { boot } from "../boot.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { may } from "../state/room.js";
import { waitText } from "../waits.js";
import { News } from "./news.js";
import { Spectator } from "./spectator.js";

/**
 * The host gets the button that starts a game, and everyone else is told whom they are waiting for.
 * @param {RoomProps & {label: string}} props
 */
export function Start({ room, label }) {
  const count = room.people;
  const tooFew = room.players_needed > 0;
  const note = tooFew ? t("lobby.few") : t("lobby.minutes", { count, minutes: room.minutes });
  const start = may(room, "start")
    ? html`<button class="button primary" data-testid="start" disabled=${tooFew}
        onClick=${() => ask("start")}>${label}</button>`
    : (room.host || room.organiser_is) && html`<p class="status-note">${waitText(room)}</p>`;
  // Nobody stands in for an organiser, and theirs may be a laptop that has gone home.
  const stranded =
    room.organiser_is === "absent" &&
    html`<a class="link" href="${boot.base}/">${t("home.create")}</a>`;
  return html`<${News} room=${room} /><small>${note}</small>${start}${stranded}<${Spectator} room=${room} />`;
}
