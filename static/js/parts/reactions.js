import { t } from "../catalogue.js";
import { send } from "../connection.js";
import { html } from "../html.js";
import { nameOf, useStore } from "../state.js";

/** @type {Record<string, string>} */
const EMOJI = { pig: "🐷", laugh: "😂", wow: "😮", clap: "👏", cry: "😭", fire: "🔥" };

export function ReactionBar() {
  return html`<div class="reaction-bar" role="group" aria-label=${t("react")}>
    ${Object.entries(EMOJI).map(
      ([reaction, emoji]) =>
        html`<button aria-label=${t(`react.${reaction}`)} onClick=${() => send("react", { reaction })}>${emoji}</button>`,
    )}
  </div>`;
}

/**
 * Reactions rising up the screen. One still in the air at the deal would hide a signal.
 * @param {RoomProps} props
 */
export function Reactions({ room }) {
  const reactions = useStore((s) => s.reactions);
  if (room.phase === "round") return null;
  return html`<div class="reactions" aria-hidden="true">
    ${reactions.map(
      ({ key, player, reaction }) =>
        html`<span key=${key} style=${{ left: `${15 + ((key * 29) % 70)}%` }}>
          ${EMOJI[reaction]}${player && html`<span class="tag"><bdi>${nameOf(room, player)}</bdi></span>`}
        </span>`,
    )}
  </div>`;
}
