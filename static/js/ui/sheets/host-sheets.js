// The sheets that a phone and an organiser both have.
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { may, mayEnd } from "../../core/room.js";
import { html } from "../html.js";
import { DeleteRoom } from "../keeping.js";
import { People } from "../people/list.js";
import { PrivateLink } from "../people/private-link.js";
import { LoserPicker } from "../results/loser-picker.js";
import { usePlayer, useStore } from "../use-player.js";
import { Sheet } from "./sheet.js";

/**
 * Returns the sheet that is open, and closes one that no longer applies.
 * @param {import("../../types").Room} room
 */
export function useOpenSheet(room) {
  const { closeSheet } = usePlayer();
  const open = useStore((s) => s.screen.sheet);
  const stale = !!open && !stillApplies(open, room);
  useLayoutEffect(() => {
    if (stale) closeSheet();
  }, [stale]);
  return stale ? null : open;
}

/**
 * A host can lose the role with a sheet open, and a game can end by itself.
 * @type {(open: import("../../types").OpenSheet, room: import("../../types").Room) => boolean}
 */
function stillApplies({ name }, room) {
  if (name === "loser") return may(room, "name_loser");
  if (name === "end") return mayEnd(room);
  if (name === "delete") return may(room, "delete_room");
  if (name === "link") return may(room, "make_link");
  // It hides the code, so anyone who has joined was sent by somebody who needs no such step.
  if (name === "setup") return may(room, "configure") && room.people === 0;
  return name === "people" || name === "removed" ? room.is_host : true;
}

/** @param {RoomProps & {name?: import("../../types").OpenSheet["name"]}} props */
export function HostSheet({ room, name }) {
  switch (name) {
    case "loser":
      return html`<${Sheet} key=${name} title=${t("real.who")}><${LoserPicker} room=${room} /><//>`;
    case "people":
      return html`<${Sheet} key=${name} title=${t("people")} look="tall"><${People} room=${room} /><//>`;
    case "end":
      return html`<${Sheet} key=${name} title=${t("end_game.sure")}><${EndGame} room=${room} /><//>`;
    case "link":
      return html`<${Sheet} key=${name} title=${t("link")}><${PrivateLink} room=${room} /><//>`;
    case "delete":
      return html`<${Sheet} key=${name} title=${t("delete_room")}><${DeleteRoom} /><//>`;
    default:
      return null;
  }
}

/** @param {RoomProps} props */
function EndGame({ room }) {
  const { ask, closeSheet } = usePlayer();
  const abandons = may(room, "end_game");
  return html`${
    may(room, "finish") &&
    html`<p>${t("finish.why")}</p>
      <button class="button primary" onClick=${() => ask("finish")}>${t("finish")}</button>`
  }
    ${abandons && html`<small>${t("end_game.why")}</small>`}
    <div class="row">
      ${abandons && html`<button class="button danger" onClick=${() => ask("end_game")}>${t("end_game.yes")}</button>`}
      <button class="button" onClick=${closeSheet}>${t("cancel")}</button>
    </div>`;
}
