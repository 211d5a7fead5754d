// The host's list of everyone: seated, in line, watching and removed. A row opens its own options.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Translator } from "../../core/translator.ts";
import type { Room, ServerEvents } from "../../types";
import { Pig } from "../art/pig.ts";
import { teamOf } from "../teams/emblem.tsx";
import { useRoster } from "../use-roster.ts";
import { useWords } from "../use-words.ts";
import { ClearAbsent } from "./clear-absent.tsx";
import { searchable } from "./names.ts";
import { SeatedOptions, UnseatedOptions } from "./options.tsx";
import { Name } from "./portrait.tsx";
import "./list.css";

type Entry = {
  id: string;
  name: string;
  pig?: number;
  coat?: number;
  away: boolean;
  notes: unknown[];
  options: () => ComponentChildren;
};

// A shorter list is quicker to read than to search.
const SEARCHED_FROM = 9;
// Each row draws a pig, and a phone would redraw 200 of them whenever the room changed.
const ROWS_AT_FIRST = 40;
const UNSEATED = ["line", "watching", "removed"] as const;

export function People({ room }: RoomProps) {
  const t = useWords();
  const roster = useRoster();
  const [query, setQuery] = useState("");
  const [open, setOpen] = useState("");
  const [most, setMost] = useState(ROWS_AT_FIRST);
  if (!roster) return <p role="status">{t("people.loading")}</p>;

  const groups = groupsOf(t, room, roster);
  const everyone = groups.flatMap(({ entries }) => entries);
  const wanted = searchable(query);
  const fits = ({ name }: Entry) => searchable(name).includes(wanted);
  const type = (event: { currentTarget: HTMLInputElement }) => setQuery(event.currentTarget.value);
  const sections = groups.map(({ key, entries }) => {
    const found = entries.filter(fits);
    const more = found.length > most && (
      <button class="link" onClick={() => setMost(Infinity)}>
        {t("show_more", { count: found.length - most })}
      </button>
    );
    const rows = found.slice(0, most).map((entry) => {
      // The group is part of the key, so a row closes when its person moves to another.
      const row = `${key} ${entry.id}`;
      const toggle = () => setOpen(open === row ? "" : row);
      return <Row key={row} entry={entry} open={open === row} toggle={toggle} />;
    });
    const title = t(`people.${key}`, { count: entries.length });
    return (
      rows.length > 0 && (
        <section key={key} class="people">
          <h3>{title}</h3>
          <ul>{rows}</ul>
          {more}
        </section>
      )
    );
  });
  const empty = everyone.length === 0 ? "people.nobody" : "people.no_match";
  return (
    <>
      {(everyone.length >= SEARCHED_FROM || query) && (
        <input
          class="field"
          type="search"
          dir="auto"
          autocomplete="off"
          value={query}
          onInput={type}
          placeholder={t("people.search")}
          aria-label={t("people.search")}
        />
      )}
      <ClearAbsent room={room} />
      {sections}
      {!sections.some(Boolean) && <p role="status">{t(empty)}</p>}
    </>
  );
}

/** Where there are many seats, those without one come first, or they would be buried. */
function groupsOf(
  t: Translator,
  room: Room,
  roster: ServerEvents["roster"],
): { key: "seated" | (typeof UNSEATED)[number]; entries: Entry[] }[] {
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
    options: () => <SeatedOptions room={room} person={person} />,
  }));
  // A party's list comes in order of place, and rows that move are hard to tap.
  if (room.heat) people.sort((a, b) => a.name.localeCompare(b.name));
  const seated = { key: "seated", entries: people } as const;
  const others = UNSEATED.map((key) => ({
    key,
    entries: roster[key].map(({ id, name: known, away, screen }) => {
      const name = known ?? t(screen ? "people.screen" : "people.nameless");
      const options = () => <UnseatedOptions id={id} name={name} group={key} />;
      return { id, name, away: away && key === "line", notes: [], options };
    }),
  }));
  const unseated = others.flatMap(({ entries }) => entries).length;
  const buried = people.length >= SEARCHED_FROM && unseated < people.length;
  return buried ? [...others, seated] : [seated, ...others];
}

function Row({
  entry: { name, pig, coat, away, notes, options },
  open,
  toggle,
}: {
  entry: Entry;
  open: boolean;
  toggle: () => void;
}) {
  const t = useWords();
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li ref={row} class={away ? "away" : ""}>
      <button class="person" aria-expanded={open} onClick={toggle}>
        {pig !== undefined && (
          <span class="face">
            <Pig pig={pig} coat={coat} />
          </span>
        )}
        <Name name={name} />
        <small>{[...notes, away && t("seat.away")].filter(Boolean).join(" · ")}</small>
      </button>
      {open && <div class="stack">{options()}</div>}
    </li>
  );
}
