import { Pig } from "../art/pig.js";
import { t } from "../catalogue.js";
import { html } from "../html.js";
import { nameOf } from "../state.js";
import { Side } from "./side.js";

const FEWEST = 3;

/** @param {RoomProps} props */
export function Lobby({ room }) {
  const { players, settings, minutes, host } = room;
  const missing = Math.max(0, FEWEST - players.length);
  const guests = players.map(
    ({ id, pig, name, away }) => html`<li key=${id} class=${away ? "away" : ""}
      data-testid="seat" data-player=${id} data-signalled="false">
      <span class="face"><${Pig} pig=${pig} /></span><bdi>${name}</bdi>
    </li>`,
  );
  const chairs = Array.from(
    { length: missing },
    () => html`<li aria-hidden="true"><span class="face chair">?</span></li>`,
  );
  return html`<${Side} room=${room} />
    <section class="stage gathering">
      <h2>${t(`goal.${settings.variant}`)}</h2>
      <ul class="guests ${players.length > 8 ? "crowded" : ""}">${guests}${chairs}</ul>
      <p role="status">
        ${missing ? t("lobby.few") : host && t("lobby.waiting", { name: nameOf(room, host) })}
        ${!missing && html`<small>${t("lobby.minutes", { count: players.length, minutes })}</small>`}
      </p>
    </section>`;
}
