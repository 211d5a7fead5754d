// One game of the list, which reads its table when it is opened.
import { useState } from "preact/hooks";
import { boot } from "../core/boot.js";
import { explain, locale, seconds, t } from "../core/i18n.js";
import { finishedEarly, orNameless } from "../core/podium.js";
import { Sprite } from "../ui/art/sprite.js";
import { Confirm, Question } from "../ui/controls/confirm.js";
import { save } from "../ui/controls/save.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { teamsWon, whoWon, winningTeams } from "../ui/results/winners.js";
import { TeamRace } from "../ui/teams/race.js";
import { useRead } from "./use-read.js";
import "./game.css";

/** @import { Api, Game, Heading, Place } from "./api.js" */
/** @typedef {{api: Api, version: number, title: string, editing: boolean, changed: () => void}} Page */
/** @typedef {(...outgoing: import("../types").Outgoing) => Promise<void>} Change */

/** @param {{heading: Heading, newest: boolean, page: Page}} props */
export function GameEntry({ heading, newest, page }) {
  const [open, setOpen] = useState(newest);
  const when = new Date(heading.finished_at).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const teams = heading.winner_names.length > 0 ? winningTeams(heading) : [];
  const toggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
    setOpen(event.currentTarget.open);
  return html`<details class="past-game panel" open=${open} onToggle=${toggle}>
    <summary>
      <b>${teams.length > 0 ? teamsWon(teams) : playersWon(heading.winner_names)}</b>
      <small>${[t("results.game", { game: heading.game }), when, finishedEarly(heading)].filter(Boolean).join(" · ")}</small>
    </summary>
    ${open && html`<${Details} number=${heading.game} page=${page} />`}
  </details>`;
}

/** @param {{number: number, page: Page}} props */
function Details({ number, page: { api, version, title, editing, changed } }) {
  /** @type {{data?: Game, error?: string}} */
  const { data: game, error } = useRead(api, `/${number}`, version);
  const [failure, setFailure] = useState("");
  const attempt = (/** @type {Promise<unknown>} */ work) =>
    work.then(
      () => setFailure(""),
      ({ message }) => setFailure(message || "unavailable"),
    );
  /** @type {Change} */
  const change = (...outgoing) => attempt(api.change(...outgoing).then(changed));
  async function download() {
    const table = await (await api.read(`/${number}.csv`)).blob();
    save(new File([table], `${title || boot.code} ${number}.csv`, { type: table.type }));
  }
  if (!game) return html`<p role="status">${error ? explain(error) : t("people.loading")}</p>`;
  return html`<div class="stack">
    <${TeamRace} teams=${game.teams} />
    ${game.places.length > 0 && html`<${Places} game=${game} change=${editing && change} />`}
    <p class="problem" role="alert">${failure && explain(failure)}</p>
    <div class="row on-screen">
      <button class="button" onClick=${() => attempt(download())}>${t("results.download")}</button>
      <button class="button" onClick=${() => print()}>${t("results.print")}</button>
    </div>
    ${
      editing &&
      html`<${Confirm} label=${t("results.delete")} question=${t("results.delete.sure")}
        yes=${t("results.delete.yes")} act=${() => change("delete_game", { game: number })} />`
    }
  </div>`;
}

/** @param {{game: Game, change: Change | false}} props */
function Places({ game, change }) {
  const isParty = game.format === "party";
  const columns = [t(isParty ? "own.points" : "own.letters"), t("own.fours"), t("alone.best")];
  return html`<table class="places">
    <thead>
      <tr>
        <th scope="col" aria-label=${t("results.place")}>#</th>
        <th scope="col">${t("results.name")}</th>
        ${columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
    </thead>
    <tbody>${game.places.map((row) => html`<${PlaceRow} key=${row.id} ...${{ game, row, change }} />`)}</tbody>
  </table>`;
}

/** @param {{game: Game, row: Place, change: Change | false}} props */
function PlaceRow({ game, row, change }) {
  const { id, person, name, pig, coat, ahead_on, best_reaction_ms: best } = row;
  const [asking, setAsking] = useState(false);
  const awards = game.awards.filter((it) => it.player === id).map((it) => t(`award.${it.award}`));
  const notes = [
    row.team,
    ahead_on && t(`tie.${ahead_on}`),
    ...awards.map((it) => `★ ${it}`),
  ].filter(Boolean);
  return html`<tr class=${row.won ? "leads" : ""}>
      <td>${row.place ?? "–"}</td>
      <th scope="row">
        <div>
          <${Sprite} pig=${pig} coat=${coat} />
          <p><${Name} name=${orNameless(name)} />${notes.map((note) => html`<small>${note}</small>`)}</p>
        </div>
        ${change && name && html`<button class="link on-screen" onClick=${() => setAsking(true)}>${t("results.blank")}</button>`}
      </th>
      <td>${game.format === "party" ? row.points : html`<bdi translate=${false}>${row.letters || "–"}</bdi>`}</td>
      <td>${row.first_signals}</td>
      <td>${best ? seconds(best) : "–"}</td>
    </tr>
    ${
      change &&
      asking &&
      html`<tr><td colspan="5">
        <${Question} label=${t("results.blank")} question=${t("results.blank.sure", { name })} yes=${t("results.blank.yes")}
          act=${() => change("blank_name", { person })} done=${() => setAsking(false)} />
      </td></tr>`
    }`;
}

/**
 * Earlier releases kept games that nobody won.
 * @param {string[]} names
 */
const playersWon = (names) => (names.length > 0 ? whoWon(names) : t("winners.none"));
