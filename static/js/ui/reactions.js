import { t } from "../core/i18n.js";
import { nameOf } from "../core/room.js";
import { html } from "./html.js";
import { Name } from "./people/portrait.js";
import { usePlayer, useStore } from "./use-player.js";
import "./reactions.css";

/** @typedef {import("../types").ClientEvents["react"]["reaction"]} Reaction */

/** @type {Record<Reaction, string>} */
const EMOJI = { pig: "🐷", laugh: "😂", wow: "😮", clap: "👏", cry: "😭", fire: "🔥" };

// A whole hall can react at once.
const MOST_RISING = 30;

export function ReactionBar() {
  const { send } = usePlayer();
  const reactions = /** @type {Reaction[]} */ (Object.keys(EMOJI));
  return html`<div class="reaction-bar" role="group" aria-label=${t("react")}>
    ${reactions.map(
      (reaction) =>
        html`<button aria-label=${t(`react.${reaction}`)} onClick=${() => send("react", { reaction })}>${EMOJI[reaction]}</button>`,
    )}
  </div>`;
}

/**
 * Reactions rise up the screen. One still in the air at the deal would hide a signal.
 * @param {RoomProps} props
 */
export const Reactions = ({ room }) =>
  room.phase === "round" ? null : html`<${RisingReactions} nameOf=${nameOf.bind(null, room)} />`;

/** @param {{nameOf: (player: string) => string | undefined}} props */
export function RisingReactions({ nameOf }) {
  const reactions = useStore((s) => s.server.reactions).slice(-MOST_RISING);
  return html`<div class="reactions" aria-hidden="true">
    ${reactions.map(
      ({ key, player, reaction }) =>
        html`<span key=${key} style=${{ left: `${15 + ((key * 29) % 70)}%` }}>
          ${EMOJI[reaction]}${player && nameOf(player) && html`<span class="tag"><${Name} name=${nameOf(player)} /></span>`}
        </span>`,
    )}
  </div>`;
}
