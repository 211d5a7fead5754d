import { t } from "../core/i18n.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { News } from "../ui/status/news.js";
import { waitText } from "../ui/status/waits.js";
import { Emblem } from "../ui/teams/emblem.js";
import { Demo } from "./demo.js";
import { useFit } from "./fit.js";
import { Side } from "./side.js";
import "./lobby.css";

// With more people than this, nobody could read the names under the pigs.
const MOST_NAMED = 24;
const NEWEST = 5;

/** @param {import("./screen-name.js").TvProps} props */
export function Lobby({ room, people }) {
  const crowd = room.people > room.players.length && people.length > room.players.length;
  const enough = room.players_needed === 0;
  const warm = room.warmed_up > 0 && t("lesson.count", { count: room.warmed_up });
  return html`<${Side} room=${room} />
    <section class="stage gathering ${crowd ? "thronged" : ""}">
      <${Demo} room=${room} />
      <${Throng} people=${crowd ? people : room.players} chairs=${room.players_needed} />
      <div>
        <p role="status">
          ${enough && html`<b>${t("lobby.minutes", { count: room.people, minutes: room.minutes })}</b>`}
          <small>${[warm, enough ? waitText(room) : t("lobby.few")].filter(Boolean).join(" · ")}</small>
        </p>
        <${News} room=${room} />
      </div>
    </section>`;
}

/** @typedef {Pick<import("../types").Player, "id" | "name" | "pig" | "coat" | "away" | "warmed_up" | "team">} Guest */

/** @param {{people: Guest[], chairs: number}} props */
function Throng({ people, chairs }) {
  const named = people.length <= MOST_NAMED;
  const [box, style] = useFit(people.length + chairs, named ? 1.45 : 1);
  // Guests are listed in batches, so the delay spreads each batch out like popcorn.
  const guests = people.map(
    (
      { id, name, pig, coat, away, warmed_up, team },
      i,
    ) => html`<li key=${id} class=${away ? "away" : ""}
      style=${{ animationDelay: `${(i * 170) % 800}ms` }}
      data-testid="seat" data-player=${id} data-signalled="false">
      <${Sprite} pig=${pig} coat=${coat} face=${warmed_up ? "happy" : "rest"} />
      ${team !== null && html`<${Emblem} team=${team} />`}
      <span class=${named ? "label" : "unseen"}><${Name} name=${name} /></span>
    </li>`,
  );
  const empty = Array.from(
    { length: chairs },
    () => html`<li aria-hidden="true"><span class="face chair">?</span></li>`,
  );
  const newest = people.slice(-NEWEST).map(
    ({ id, name, pig, coat }) => html`<li key=${id}>
      <${Sprite} pig=${pig} coat=${coat} face="happy" /><span class="label"><${Name} name=${name} /></span>
    </li>`,
  );
  return html`<div class="fitted" ref=${box}>
      <ul class="throng ${named ? "named" : ""}" style=${style}>${guests}${empty}</ul>
    </div>
    ${!named && html`<ul class="newest" aria-hidden="true">${newest}</ul>`}`;
}
