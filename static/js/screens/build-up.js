// The moment before the shared screen names the loser. Nothing here depends on who that is.
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { playersOf } from "../state/room.js";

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
