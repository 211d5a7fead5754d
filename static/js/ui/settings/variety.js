// The two settings that make one party differ from another.
import { useState } from "preact/hooks";
import { explain, t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { Choice, Switch } from "../controls/controls.js";
import { html } from "../html.js";
import { searchable } from "../people/names.js";
import { EMBLEMS, Emblem, readyMadeName } from "../teams/emblem.js";
import { TWIST_NAMES } from "../twists/index.js";
import { usePlayer } from "../use-player.js";
import "./variety.css";

/** @param {RoomProps} props */
export function Twists({ room }) {
  const { ask } = usePlayer();
  const on = room.settings.twists.length > 0;
  if (room.unused_settings.includes("twists")) return null;
  if (!may(room, "configure"))
    return on && html`<p><b>${t("twists")}</b><small>${t("twists.why")}</small></p>`;
  const set = (/** @type {boolean} */ on) => ask("configure", { twists: on ? TWIST_NAMES : [] });
  return html`<${Switch} title=${t("twists")} note=${t("twists.why")} on=${on} set=${set} />`;
}

/** @param {RoomProps} props */
export function Teams({ room }) {
  const { ask } = usePlayer();
  const { teams } = room.settings;
  if (room.unused_settings.includes("teams") || !may(room, "configure")) return null;
  function choose(/** @type {number} */ count) {
    const names = teams.slice(0, count);
    while (names.length < count) {
      // A name that is ready-made for a later team may have been typed for an earlier one.
      const offers = [names.length, ...EMBLEMS.keys()].map(readyMadeName);
      names.push(offers.find((name) => !isAmong(names, name)) ?? "");
    }
    ask("configure", { teams: names });
  }
  const counts = EMBLEMS.map((_, i) => (i === 0 ? [0, t("teams.none")] : [i + 1, `${i + 1}`]));
  return html`<${Choice} title=${t("teams")} options=${counts} value=${teams.length} choose=${choose}
      note=${teams.length > 0 && t("teams.why")} />
    ${teams.map((_, team) => html`<${TeamName} key=${team} teams=${teams} team=${team} />`)}
    ${teams.length > 0 && may(room, "shuffle_teams") && html`<${Shuffle} />`}`;
}

/** The players may be out of sight, above or behind the settings, so this says when it has worked. */
function Shuffle() {
  const { ask } = usePlayer();
  const [done, setDone] = useState(false);
  async function shuffle() {
    setDone(false);
    setDone(await ask("shuffle_teams"));
  }
  return html`<div class="tip panel">
    <small role="status">${t(done ? "teams.shuffled" : "teams.shuffle.why")}</small>
    <button class="button" onClick=${shuffle}>${t("teams.shuffle")}</button>
  </div>`;
}

/** @type {(names: string[], name: string) => boolean} */
const isAmong = (names, name) => names.some((other) => searchable(other) === searchable(name));

/** @param {{teams: string[], team: number}} props */
function TeamName({ teams, team }) {
  const { send } = usePlayer();
  // Until something is typed, the field follows the server's name.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [error, setError] = useState("");
  async function store() {
    if (typed === null) return;
    const names = teams.map((name, i) => (i === team ? typed : name));
    const { error = "" } = await send("configure", { teams: names });
    const twice = isAmong(
      teams.filter((_, i) => i !== team),
      typed,
    );
    setError(error === "bad_request" ? (twice ? "team_twice" : "bad_name") : error);
    if (!error) setTyped(null);
  }
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setTyped(event.currentTarget.value);
  return html`<div class="team-name">
      <${Emblem} team=${team} />
      <input class="field" dir="auto" autocomplete="off" enterkeyhint="done" value=${typed ?? teams[team]}
        onInput=${type} onChange=${store} aria-label=${t("teams.name", { number: team + 1 })} />
    </div>
    <p class="problem" role="alert">${error && explain(error)}</p>`;
}
