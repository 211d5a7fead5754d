import { boot } from "../../core/boot.js";
import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { DealButton } from "../../ui/people/deal.js";
import { News } from "../../ui/status/news.js";
import { waitText } from "../../ui/status/waits.js";
import { Spectator } from "../spectator.js";

/**
 * The host gets the button that starts a game, and everyone else is told whom they are waiting for.
 * @param {RoomProps & {label: string, level?: import("../../types").Player["level"]}} props
 */
export function Start({ room, label, level }) {
  const count = room.people;
  const tooFew = room.players_needed > 0;
  const note = tooFew ? t("lobby.few") : t("lobby.minutes", { count, minutes: room.minutes });
  const start = may(room, "start")
    ? html`<${DealButton} room=${room} label=${label} level=${level} />`
    : (room.host || room.organiser_is) && html`<p class="status-note">${waitText(room)}</p>`;
  // Nobody stands in for an organiser, and theirs may be a laptop that has gone home.
  const stranded =
    room.organiser_is === "absent" &&
    html`<a class="link" href="${boot.base}/">${t("home.create")}</a>`;
  return html`<${News} room=${room} /><small>${note}</small>${start}${stranded}<${Spectator} room=${room} />`;
}
