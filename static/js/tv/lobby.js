import { t } from "../core/i18n.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Name, Portrait } from "../ui/people/portrait.js";
import { News } from "../ui/status/news.js";
import { waitText } from "../ui/status/waits.js";
import { useFit } from "./fit.js";
import { Side } from "./side.js";
import "./lobby.css";

// With more people than this, nobody could read the names under the pigs.
const MOST_NAMED = 48;
const NEWEST = 5;

/** @param {import("./screen-name.js").TvProps} props */
export function Lobby({ room, people }) {
  const crowd = room.people > room.players.length && people.length > room.players.length;
  const enough = room.players_needed === 0;
  return html`<${Side} room=${room} />
    <section class="stage gathering ${crowd ? "thronged" : ""}">
      <h2>${t(`goal.${room.settings.variant}`)}</h2>
      ${crowd ? html`<${Throng} people=${people} />` : html`<${Few} room=${room} />`}
      <div>
        <p role="status">
          ${enough && html`<b>${t("lobby.minutes", { count: room.people, minutes: room.minutes })}</b>`}
          <small>${enough ? waitText(room) : t("lobby.few")}</small>
        </p>
        <${News} room=${room} />
      </div>
    </section>`;
}

/** @param {RoomProps} props */
function Few({ room: { players, players_needed } }) {
  const guests = players.map(
    (player) => html`<li key=${player.id} class=${player.away ? "away" : ""}
      data-testid="seat" data-player=${player.id} data-signalled="false">
      <${Portrait} player=${player} />
    </li>`,
  );
  const chairs = Array.from(
    { length: players_needed },
    () => html`<li aria-hidden="true"><span class="face chair">?</span></li>`,
  );
  return html`<ul class="guests ${players.length > 8 ? "crowded" : ""}">${guests}${chairs}</ul>`;
}

/** @param {{people: import("./screen-name.js").Listed[]}} props */
function Throng({ people }) {
  const named = people.length <= MOST_NAMED;
  const [box, style] = useFit(people.length, named ? 1.25 : 1);
  // Guests are listed in batches, so the delay spreads each batch out like popcorn.
  const guests = people.map(
    ({ id, name, pig, away }, i) => html`<li key=${id} class=${away ? "away" : ""}
      style=${{ animationDelay: `${(i * 170) % 800}ms` }}
      data-testid="seat" data-player=${id} data-signalled="false">
      <${Sprite} pig=${pig} />
      <span class=${named ? "label" : "unseen"}><${Name} name=${name} /></span>
    </li>`,
  );
  const newest = people.slice(-NEWEST).map(
    ({ id, name, pig }) => html`<li key=${id}>
      <${Sprite} pig=${pig} face="happy" /><span class="label"><${Name} name=${name} /></span>
    </li>`,
  );
  return html`<div class="fitted" ref=${box}>
      <ul class="throng ${named ? "named" : ""}" style=${style}>${guests}</ul>
    </div>
    ${!named && html`<ul class="newest" aria-hidden="true">${newest}</ul>`}`;
}
