import { boot } from "../core/boot.js";
import { t } from "../core/i18n.js";
import { LEVELS, may } from "../core/room.js";
import { Links, ResultsLink } from "../ui/controls/links.js";
import { html } from "../ui/html.js";
import { Keeping } from "../ui/keeping.js";
import { Invite } from "../ui/people/invite.js";
import { Settings } from "../ui/settings/settings.js";
import { HostSheet, useOpenSheet } from "../ui/sheets/host-sheets.js";
import { Sheet } from "../ui/sheets/sheet.js";
import { usePlayer } from "../ui/use-player.js";
import { Setup } from "./setup.js";
import "./sheets.css";

/**
 * Draws whichever sheet is open. The organiser has two of their own, and shares the rest with a host.
 * @param {RoomProps} props
 */
export function OrganiserSheets({ room }) {
  const name = useOpenSheet(room)?.name;
  if (name === "settings") {
    return html`<${Sheet} key=${name} title=${t("organiser.settings")}>
      ${!room.between_games && html`<small>${t("organiser.settings.later")}</small>`}
      <${Settings} room=${room}>${may(room, "add_bot") && !room.full && html`<${AddBot} room=${room} />`}<//>
    <//>`;
  }
  if (name === "setup") {
    return html`<${Sheet} key=${name} title=${t("home.run")} look="opaque"><${Setup} room=${room} /><//>`;
  }
  if (name === "menu") {
    return html`<${Sheet} key=${name} title=${t("menu")}><${Menu} room=${room} /><//>`;
  }
  return html`<${HostSheet} room=${room} name=${name} />`;
}

/** @param {RoomProps} props */
function AddBot({ room }) {
  const { ask } = usePlayer();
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
  const { memory, openSheet } = usePlayer();
  const link = `${boot.base}/r/${boot.code}`;
  const seat = new URLSearchParams({ seat: "1", ...memory.tokenToCarry() });
  return html`<${Invite} room=${room} />
    <div class="row">
      <button class="button" onClick=${() => openSheet({ name: "link" })}>${t("organiser.remote")}</button>
      <${ResultsLink} look="button" />
    </div>
    <a class="button" href="${link}#${seat}">${t("organiser.seat")}</a>
    <small>${t("organiser.seat.why")}</small>
    <div class="links">
      <${Links} />
      ${!room.locked && html`<a class="link" href="${link}/tv" target="_blank">${t("home.tv")}</a>`}
    </div>
    <${Keeping} room=${room} />`;
}
