// How long a room is kept, and how its owner deletes it sooner.
import { boot } from "../core/boot.js";
import { locale, t } from "../core/i18n.js";
import { may } from "../core/room.js";
import { html } from "./html.js";
import { usePlayer } from "./use-player.js";
import "./keeping.css";

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string | number} [time] A page that is in the room counts from today. */
export function keptUntil(time = Date.now() + boot.keep_rooms_days * DAY_MS) {
  const date = new Date(time).toLocaleDateString(locale(), {
    year: "numeric",
    month: "long",
    day: "numeric",
  });
  return t("kept_until", { date });
}

/** @param {import("../core/memory.js").Memory} memory */
export function leaveDeletedRoom(memory) {
  memory.forgetRoom(boot.code);
  memory.setLinks([]);
  location.replace(`${boot.base}/#deleted`);
}

/**
 * The foot of a menu.
 * @param {RoomProps} props
 */
export function Keeping({ room }) {
  const { openSheet } = usePlayer();
  // A room in which nobody has sat down has no owner yet, and is not kept for so long.
  if (!room.you && !room.is_owner) return null;
  return html`<div class="keeping">
    <small>${keptUntil()}</small>
    ${may(room, "delete_room") && html`<button class="link" onClick=${() => openSheet({ name: "delete" })}>${t("delete_room")}</button>`}
  </div>`;
}

export function DeleteRoom() {
  const { ask, closeSheet, memory } = usePlayer();
  const act = async () => (await ask("delete_room")) && leaveDeletedRoom(memory);
  return html`<p>${t("delete_room.sure")}</p>
    <div class="row">
      <button class="button danger" onClick=${act}>${t("delete_room.yes")}</button>
      <button class="button" onClick=${closeSheet}>${t("cancel")}</button>
    </div>`;
}
