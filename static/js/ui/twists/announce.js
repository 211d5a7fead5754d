// A twist is shown before its heat, and then stays in a corner.
import { t } from "../../core/i18n.js";
import { html } from "../html.js";
import { useStore } from "../use-player.js";
import { useSecondsLeft } from "../use-seconds-left.js";
import { twistOf } from "./index.js";
import "./announce.css";

/** @import { Room } from "../../types" */

// The last seconds of the countdown are for finding your seat at the new table.
const LAST_SECONDS = 2;

/** @param {Room} room */
export function useAnnouncing(room) {
  const left = useSecondsLeft() ?? 0;
  const opens = room.phase === "countdown" && room.round_in_stage === 1;
  return opens && !!twistOf(room) && room.waiting_for.length === 0 && left > LAST_SECONDS;
}

/** @param {Room} room */
export function twistInWords(room) {
  const twist = twistOf(room);
  return twist ? `${t(`twist.${twist.name}`)}. ${twist.line(twist.drawn)}` : "";
}

/** @param {RoomProps & {small?: boolean}} props */
export function TwistCard({ room, small }) {
  const twist = twistOf(room);
  const pictures = useStore((s) => s.screen.pictures);
  if (!twist) return null;
  return html`<div class="twist ${small ? "in-brief" : "announced"}" role="img" aria-label=${twistInWords(room)}>
    <div class="twist-picture"><${twist.Picture} drawn=${twist.drawn} pictures=${pictures} inRound=${small} /></div>
    ${!small && html`<h2>${t(`twist.${twist.name}`)}</h2><p>${twist.line(twist.drawn)}</p>`}
  </div>`;
}
