// A pointing hand shows the first hints to someone who cannot read them.
import { useState } from "../../vendor/hooks.js";
import { PointingHand } from "../art/pictures.js";
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { useStore } from "../state/store.js";
import { variantOf } from "../variants.js";
import { hasLearned } from "./lesson.js";

/** @import { PageState } from "../types" */

const Hand = () => html`<span class="pointer" data-testid="pointer"><${PointingHand} /></span>`;

/**
 * Points at the control that it is in, while `when` holds and the player is new to this game.
 * @param {RoomProps & {when: (state: PageState) => boolean}} props
 */
export function Pointer({ room, when }) {
  const [learned] = useState(() => hasLearned(room));
  return useStore((s) => !learned && when(s)) ? html`<${Hand} />` : null;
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
    <span class="target"><${Prize} players=${5} signals=${0} deal="" /><${Hand} /></span>
  </div>`;
}
