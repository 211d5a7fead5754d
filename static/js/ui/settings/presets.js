// Whole sets of rules, which the lobby offers before any single setting.

import { t } from "../../core/i18n.js";
import { isParty } from "../../core/party.js";
import { may } from "../../core/room.js";
import { html } from "../html.js";
import { raceOf } from "../table/races.js";
import { usePlayer } from "../use-player.js";
import "./presets.css";

/** @import { Preset } from "../../protocol" */

/**
 * House rules that match no preset are still a kind of Classic or a kind of Party.
 * @type {(room: import("../../types").Room) => Pick<Preset, "preset" | "minutes">}
 */
const nearest = (room) =>
  room.presets.find((it) => it.chosen) ?? {
    preset: isParty(room) ? "party" : "pig",
    minutes: room.minutes,
  };

/** @param {import("../../types").Room} room */
export const inOneLine = (room) =>
  `${t(`preset.${nearest(room).preset}`)} · ${t(`variant.${room.settings.variant}`)}`;

/**
 * The host chooses among them, and everyone else sees what they are about to play.
 * @param {RoomProps} props
 */
export function Presets({ room }) {
  const { ask } = usePlayer();
  const shown = nearest(room);
  if (!may(room, "use_preset")) {
    return html`<div class="presets"><p class="preset"><${Summary} ...${shown} /></p></div>`;
  }
  return html`<div class="presets" role="group" aria-label=${t("preset")}>
    ${room.presets.map(
      (it) => html`<button class="preset ${it.preset === shown.preset ? "nearest" : ""}"
        aria-pressed=${it.chosen} data-testid="preset-${it.preset}"
        onClick=${() => ask("use_preset", { preset: it.preset })}><${Summary} ...${it} /></button>`,
    )}
    ${!room.presets.some((it) => it.chosen) && html`<small>${t("preset.own")}</small>`}
  </div>`;
}

/** @param {Pick<Preset, "preset" | "minutes">} props */
const Summary = ({ preset, minutes }) => html`
  <b>${t(`preset.${preset}`)}</b>
  <span>${t("preset.minutes", { count: minutes })}</span>
  <small>${t(`preset.${preset}.why`)}</small>`;

/**
 * The host is offered a party as soon as a fourteenth person wants to play.
 * @param {RoomProps} props
 */
export function PartyOffer({ room }) {
  const { ask } = usePlayer();
  if (!may(room, "use_preset") || !room.outgrown) return null;
  // House rules are kept. With none, the party gets its own preset.
  const plain = room.presets.some((it) => it.chosen);
  const act = () =>
    plain ? ask("use_preset", { preset: "party" }) : ask("configure", { format: "party" });
  return html`<div class="party-offer tip" role="status">
    <p>${t("preset.offer")}${!raceOf(room).timed && ` ${t("settings.table_goes")}`}</p>
    <button class="button" onClick=${act}>${t("preset.offer.yes")}</button>
  </div>`;
}
