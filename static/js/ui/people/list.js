// The host's list of everyone: seated, in line, watching and removed. A row opens its own options.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { teamOf } from "../teams/emblem.js";
import { useRoster } from "../use-roster.js";
import { ClearAbsent } from "./clear-absent.js";
import { searchable } from "./names.js";
import { SeatedOptions, UnseatedOptions } from "./options.js";
import { Name } from "./portrait.js";
import "./list.css";

/** @import { Room, ServerEvents } from "../../types" */
/** @typedef {{id: string, name: string, pig?: number, coat?: number, away: boolean, notes: unknown[], options: () => unknown}} Entry */

// A shorter list is quicker to read than to search.
const SEARCHED_FROM = 9;
// Each row draws a pig, and a phone would redraw 200 of them whenever the room changed.
const ROWS_AT_FIRST = 40;
const UNSEATED = /** @type {const} */ (["line", "watching", "removed"]);

/** @param {RoomProps} props */
export function People({ room }) {
  const roster = useRoster();
  const [query, setQuery] = useState("");
  const [open, setOpen] = useState("");
  const [most, setMost] = useState(ROWS_AT_FIRST);
  if (!roster) return html`<p role="status">${t("people.loading")}</p>`;

  const groups = groupsOf(room, roster);
  const everyone = groups.flatMap(({ entries }) => entries);
  const wanted = searchable(query);
  const fits = (/** @type {Entry} */ { name }) => searchable(name).includes(wanted);
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setQuery(event.currentTarget.value);
  const sections = groups.map(({ key, entries }) => {
    const found = entries.filter(fits);
    const more =
      found.length > most &&
      html`<button class="link" onClick=${() => setMost(Infinity)}>${t("show_more", { count: found.length - most })}</button>`;
    const rows = found.slice(0, most).map((entry) => {
      // The group is part of the key, so a row closes when its person moves to another.
      const row = `${key} ${entry.id}`;
      const toggle = () => setOpen(open === row ? "" : row);
      return html`<${Row} key=${row} entry=${entry} open=${open === row} toggle=${toggle} />`;
    });
    const title = t(`people.${key}`, { count: entries.length });
    return (
      rows.length > 0 &&
      html`<section key=${key} class="people"><h3>${title}</h3><ul>${rows}</ul>${more}</section>`
    );
  });
  const empty = everyone.length === 0 ? "people.nobody" : "people.no_match";
  return html`
    ${
      (everyone.length >= SEARCHED_FROM || query) &&
      html`<input class="field" type="search" dir="auto" autocomplete="off" value=${query} onInput=${type}
        placeholder=${t("people.search")} aria-label=${t("people.search")} />`
    }
    <${ClearAbsent} room=${room} />
    ${sections}
    ${!sections.some(Boolean) && html`<p role="status">${t(empty)}</p>`}`;
}

/**
 * Where there are many seats, those without one come first, or they would be buried.
 * @type {(room: Room, roster: ServerEvents["roster"]) => {key: "seated" | (typeof UNSEATED)[number], entries: Entry[]}[]}
 */
function groupsOf(room, roster) {
  const people = roster.people.map((person) => ({
    ...person,
    notes: [
      person.id === room.you && t("you"),
      teamOf(room, person)?.name,
      person.bot && t("bot.normal"),
      room.between_games && person.warmed_up && t("lesson.mark"),
      person.helped && t("seat.helped"),
      !room.between_games && person.status === "out" && t("people.out"),
      room.tables > 1 && person.table_no && t("people.table", { number: person.table_no }),
    ],
    options: () => html`<${SeatedOptions} room=${room} person=${person} />`,
  }));
  // A party's list comes in order of place, and rows that move are hard to tap.
  if (room.heat) people.sort((a, b) => a.name.localeCompare(b.name));
  const seated = /** @type {const} */ ({ key: "seated", entries: people });
  const others = UNSEATED.map((key) => ({
    key,
    entries: roster[key].map(({ id, name: known, away, screen }) => {
      const name = known ?? t(screen ? "people.screen" : "people.nameless");
      const options = () => html`<${UnseatedOptions} ...${{ id, name }} group=${key} />`;
      return { id, name, away: away && key === "line", notes: [], options };
    }),
  }));
  const unseated = others.flatMap(({ entries }) => entries).length;
  const buried = people.length >= SEARCHED_FROM && unseated < people.length;
  return buried ? [...others, seated] : [seated, ...others];
}

/** @param {{entry: Entry, open: boolean, toggle: () => void}} props */
function Row({ entry: { name, pig, coat, away, notes, options }, open, toggle }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return html`<li ref=${row} class=${away ? "away" : ""}>
    <button class="person" aria-expanded=${open} onClick=${toggle}>
      ${pig !== undefined && html`<span class="face"><${Pig} pig=${pig} coat=${coat} /></span>`}
      <${Name} name=${name} />
      <small>${[...notes, away && t("seat.away")].filter(Boolean).join(" · ")}</small>
    </button>
    ${open && html`<div class="stack">${options()}</div>`}
  </li>`;
}
