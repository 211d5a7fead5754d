// The moment before the shared screen names the loser. Nothing here depends on who that is.

import { t } from "../../core/i18n.js";
import { playersOf } from "../../core/room.js";
import { Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import "./build-up.css";

/** @param {RoomProps} props */
export function BuildUp({ room }) {
  const suspects = playersOf(room, room.dealt);
  return html`<main class="build-up" data-testid="build-up">
    <div class="suspects">
      ${suspects.map(
        (
          { pig },
          i,
        ) => html`<span class="face" style=${{ animationDelay: `${(-i * 370) % 900}ms` }}>
          <${Pig} pig=${pig} />
        </span>`,
      )}
    </div>
    <h2>${t("reveal.who")}</h2>
    <p>${t("reveal.look")}</p>
  </main>`;
}
