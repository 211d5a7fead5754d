// On a phone that came in by a private link, the page is a remote for a screen that is elsewhere.
import { t } from "../core/i18n.js";
import { ResultsLink } from "../ui/controls/links.js";
import { html } from "../ui/html.js";
import { winnersHeadline } from "../ui/results/winners.js";
import { News } from "../ui/status/news.js";
import { Notice } from "../ui/status/notice.js";
import { waitText } from "../ui/status/waits.js";
import { whereabouts } from "../ui/status/whereabouts.js";
import "./remote.css";

const PHONE = "(max-width: 600px), (max-height: 450px)";

/** @param {import("../types").Room | null} room */
export const isRemote = (room) => !!room?.organiser && room.linked && matchMedia(PHONE).matches;

/** @param {RoomProps} props */
export function Remote({ room }) {
  const { code, phase, people, settings } = room;
  const progress = phase === "over" ? winnersHeadline(room) : whereabouts(room);
  return html`<main class="remote">
    <${Notice} />
    <h1><bdi>${settings.title || t("join.title", { code })}</bdi></h1>
    <h2>${progress}</h2>
    <p>${t("people.seated", { count: people })}</p>
    <p role="status">${waitText(room)}</p>
    <${News} room=${room} toTheHall />
    <${ResultsLink} look="button" />
  </main>`;
}
