// The entry point of the results page: a room's finished games, and everyone's wins.
import "../ui/page.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import { boot, readBoot } from "../core/boot.js";
import { explain, setLanguage, t, titleWith } from "../core/i18n.js";
import { orNameless } from "../core/podium.js";
import { Sprite } from "../ui/art/sprite.js";
import { Confirm } from "../ui/controls/confirm.js";
import { Switch } from "../ui/controls/controls.js";
import { html } from "../ui/html.js";
import { keptUntil, leaveDeletedRoom } from "../ui/keeping.js";
import { Name } from "../ui/people/portrait.js";
import { createApi } from "./api.js";
import { GameEntry } from "./game.js";
import { useDoor } from "./use-door.js";
import { useRead } from "./use-read.js";
import "./main.css";

/** @import { Api, Listing, Winner } from "./api.js" */

/** @param {{api: Api}} props */
function Results({ api }) {
  const [version, setVersion] = useState(0);
  const [editing, setEditing] = useState(false);
  /** @type {{data?: Listing, error?: string}} */
  const { data, error } = useRead(api, "", version);
  const changed = () => setVersion((version) => version + 1);
  const title = data?.title ?? boot.room_title;
  const page = { api, version, title, editing, changed };
  const games = data?.games.map(
    (heading, i) =>
      html`<${GameEntry} key=${heading.game} newest=${i === 0} ...${{ heading, page }} />`,
  );
  const shutOut = error === "room_locked";
  const asleep = useDoor(shutOut, changed) === "asleep";
  const status = shutOut
    ? t(asleep ? "shut.asleep.why" : "results.locked")
    : error && explain(error);
  return html`<header>
      <div>
        <h1><bdi>${title || t("join.title", { code: boot.code })}</bdi></h1>
        <p>${t("all_results")}</p>
      </div>
      <a class="button on-screen" href="${boot.base}/r/${boot.code}">${t("results.back")}</a>
    </header>
    ${asleep && html`<h2>${t("shut.asleep")}</h2>`}
    <p role="status">${status || (games ? games.length === 0 && t("results.none") : t("people.loading"))}</p>
    ${asleep && html`<small>${t("shut.asleep.yours")}</small>`}
    ${error && !asleep && html`<button class="button" onClick=${changed}>${t("stuck.reload")}</button>`}
    ${
      data &&
      html`<${Wins} wins=${data.wins} />
        ${data.may_edit && data.games.length > 0 && html`<div class="on-screen stack"><${Switch} title=${t("results.edit")} on=${editing} set=${setEditing} /></div>`}
        ${games}
        <small>${t("results.kept", { games: data.games_kept })} ${keptUntil(data.kept_until)}</small>
        ${data.may_edit && html`<${DeleteRoom} api=${api} />`}`
    }`;
}

/** @param {{api: Api}} props */
function DeleteRoom({ api }) {
  const [error, setError] = useState("");
  const act = () =>
    api.change("delete_room").then(
      () => leaveDeletedRoom(api.memory),
      ({ message }) => setError(message),
    );
  return html`<div class="on-screen stack">
    <${Confirm} label=${t("delete_room")} question=${t("delete_room.sure")} yes=${t("delete_room.yes")} act=${act} />
    <p class="problem" role="alert">${error && explain(error)}</p>
  </div>`;
}

/** @param {{wins: Winner[]}} props */
function Wins({ wins }) {
  const rows = wins.map(
    ({ person, name, pig, coat, wins }) => html`<li key=${person}>
      <${Sprite} pig=${pig} coat=${coat} face="happy" /><${Name} name=${orNameless(name)} /><b>${wins}</b>
    </li>`,
  );
  if (rows.length === 0) return null;
  return html`<section class="tally panel"><h2>${t("results.wins")}</h2><ol>${rows}</ol></section>`;
}

async function start() {
  readBoot();
  titleWith(() => `${t("all_results")} · ${boot.room_title || boot.code}`);
  await setLanguage();
  render(
    html`<${Results} api=${createApi()} />`,
    /** @type {Element} */ (document.querySelector("main")),
  );
}

start();
