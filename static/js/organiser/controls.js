// The organiser's bar. It is on show to the whole room, so nothing in it depends on a signal.
import { boot } from "../core/boot.js";
import { t } from "../core/i18n.js";
import { may } from "../core/room.js";
import { html } from "../ui/html.js";
import { useFocusInBar } from "../ui/input/focus.js";
import { Claims } from "../ui/people/claims.js";
import { ClearAbsent } from "../ui/people/clear-absent.js";
import { DealButton } from "../ui/people/deal.js";
import { OpenedLink } from "../ui/people/private-link.js";
import { PartyOffer } from "../ui/settings/presets.js";
import { Notice } from "../ui/status/notice.js";
import { useOffersPause } from "../ui/status/pause.js";
import { WayOn } from "../ui/status/wait.js";
import { wayOn } from "../ui/status/waits.js";
import { usePlayer, useStore } from "../ui/use-player.js";
import { OrganiserSheets } from "./sheets.js";
import { useIdle } from "./use-idle.js";
import "./controls.css";

const ICONS = {
  pause: "M9 6v12M15 6v12",
  end: "M7 7h10v10H7z",
  people: "M12 5a3 3 0 1 0 .01 0M6 19a6 4.5 0 0 1 12 0",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  locked: "M6 11h12v8H6zM9 11V8a3 3 0 0 1 6 0v3",
  unlocked: "M6 11h12v8H6zM9 11V7a3 3 0 0 1 5.6-1.5",
  menu: "M5 7h14M5 12h14M5 17h14",
};

/** @param {{room: import("../types").Room | null, gone: boolean}} props */
export function Controls({ room, gone }) {
  const { ask, openSheet } = usePlayer();
  const refused = useStore((s) => !!s.screen.refusal && !s.screen.sheet);
  useFocusInBar(".controls", [room?.phase, room?.wait]);
  const idle = useIdle();
  if (!room?.organiser)
    return html`<footer class="controls">${refused && html`<${Notice} />`}<${WayOut} ...${{ room, gone }} /></footer>`;
  const { locked } = room;
  const opens = (/** @type {"end" | "people" | "settings" | "menu"} */ name) => () =>
    openSheet({ name });
  // On the podium there is no game left to lose, and End brings the lobby back for new guests.
  const end = room.phase === "over" ? () => ask("end_game") : opens("end");
  // Controls that do not apply stay in place, greyed out, so that none moves under the pointer.
  return html`<footer class="controls ${idle && !needsItsOrganiser(room) ? "resting" : ""}">
      ${refused && html`<${Notice} />`}
      <div class="next"><${NextStep} room=${room} /></div>
      <${Pause} room=${room} />
      <${Tool} icon="end" label=${t("organiser.end")} act=${room.phase !== "lobby" && end} />
      <${Tool} icon="people" label=${t("people")} act=${opens("people")} />
      <${Tool} icon="settings" label=${t("organiser.settings")} act=${opens("settings")} />
      <${Tool} icon=${locked ? "locked" : "unlocked"} label=${t(locked ? "organiser.unlock" : "organiser.lock")}
        act=${() => ask("lock", { locked: !locked })} />
      <${Tool} icon="menu" label=${t("menu")} act=${opens("menu")} />
      <${Claims} />
      <${OpenedLink} />
    </footer>
    <${OrganiserSheets} room=${room} />`;
}

/** @param {import("../types").Room} room */
const needsItsOrganiser = (room) =>
  room.phase === "lobby" || room.claims.length > 0 || !!wayOn(room) || room.wait === "loser";

/** @param {{icon: keyof typeof ICONS, label: string, act: false | (() => void)}} props */
const Tool = ({
  icon,
  label,
  act,
}) => html`<button class="tool" disabled=${!act} onClick=${act || null}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>${label}
</button>`;

/** @param {RoomProps} props */
function Pause({ room }) {
  const { ask } = usePlayer();
  const offered = useOffersPause(room);
  return html`<${Tool} icon="pause" label=${t("pause")} act=${offered && (() => ask("pause"))} />`;
}

/**
 * The one thing that the game needs from its organiser just now, if there is one.
 * @param {RoomProps} props
 */
function NextStep({ room }) {
  const { ask, openSheet } = usePlayer();
  if (room.between_games) {
    const label = t(room.phase === "over" ? "winners.again" : "lobby.deal");
    return html`<${DealButton} room=${room} label=${label} />
      <${ClearAbsent} room=${room} />
      <${PartyOffer} room=${room} />`;
  }
  const naming = room.wait === "loser" ? "primary" : "";
  return html`<${WayOn} room=${room} />
    ${
      may(room, "name_loser") &&
      html`<button class="button ${naming}" onClick=${() => openSheet({ name: "loser" })}>
        ${t(room.result ? "real.correct" : "real.name")}
      </button>`
    }
    ${
      may(room, "skip") &&
      !wayOn(room) &&
      html`<button class="button" onClick=${() => ask("skip")}>${t("spectator.skip")}</button>`
    }`;
}

/**
 * The room has been handed over, or was never this browser's, and the page is now only a screen.
 * @param {{room: import("../types").Room | null, gone: boolean}} props
 */
function WayOut({ room, gone }) {
  if (gone) return html`<a class="button" href="${boot.base}/">${t("home.create")}</a>`;
  if (!room) return null;
  if (room.outside === "asleep") return html`<small>${t("shut.asleep.yours")}</small>`;
  return html`<small>${t("organiser.not_you")}</small>
    <a class="button" href="${boot.base}/r/${boot.code}">${t("spectator.join")}</a>`;
}
