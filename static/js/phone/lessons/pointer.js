// A pointing hand shows the first hints to someone who cannot read them.
import { useState } from "preact/hooks";
import { PointingHand } from "../../ui/art/pictures.js";
import { Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import { variantOf } from "../../ui/table/variants.js";
import { usePlayer, useStore } from "../../ui/use-player.js";
import { hasLearned } from "./lesson.js";
import "./pointer.css";

/** @import { PageState } from "../../types" */

/** @param {{hook?: string | null}} props */
const Hand = ({ hook }) =>
  html`<span class="pointer" data-testid=${hook}><${PointingHand} /></span>`;

/**
 * Points at the control that it is in, while `when` holds and the player is new to this game.
 * @param {RoomProps & {when: (state: PageState) => boolean}} props
 */
export function Pointer({ room, when }) {
  const { memory, hook } = usePlayer();
  const [learned] = useState(() => hasLearned(memory, room));
  return useStore((s) => !learned && when(s)) ? html`<${Hand} hook=${hook("pointer")} />` : null;
}

/**
 * Shows a pig that signals, and a hand that answers. In a round it would pass for a real signal,
 * so it belongs in the countdown.
 * @param {RoomProps} props
 */
export function SignalLesson({ room }) {
  const { Prize, Token, signalFace } = variantOf(room);
  return html`<div class="signal-lesson" aria-hidden="true">
    <span class="face"><${Pig} pig=${0} face=${signalFace} /></span>
    ${Token && html`<span class="token"><${Token} /></span>`}
    <i />
    <span class="target"><${Prize} players=${5} signals=${0} deal="" /><${Hand} hook=${room.between_games ? null : "pointer"} /></span>
  </div>`;
}
