// The host's list of everyone: seated, in line, watching and removed. A row opens its own options.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Translator } from "../../core/translator.ts";
import type { Room, ServerEvents } from "../../types";
import { Pig } from "../art/pig.ts";
import { NameSearch, Pages } from "../controls/pages.tsx";
import { teamOf } from "../teams/emblem.tsx";
import { useSubscription } from "../use-subscription.ts";
import { useStore } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { ClearAbsent } from "./clear-absent.tsx";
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
const UNSEATED = ["line", "watching", "removed"] as const;

export function People({ room }: RoomProps) {
  const t = useWords();
  const [{ search, page }, setWish] = useState({ search: "", page: 0 });
  const [open, setOpen] = useState("");
  // A party's list would come in order of place, and rows that move are hard to tap.
  useSubscription({ search, page, by_name: room.heat > 0 || room.people > room.players.length });
  const roster = useStore((s) => s.server.roster);
  const top = useRef<HTMLDivElement>(null);
  const lastPage = (roster?.pages ?? Infinity) - 1;
  useLayoutEffect(() => {
    if (page > lastPage) setWish({ search, page: lastPage });
  }, [lastPage]);
  if (!roster) return <p role="status">{t("people.loading")}</p>;

  const sections = groupsOf(t, room, roster).map(({ key, count, entries }) => {
    const rows = entries.map((entry) => {
      // The group is part of the key, so a row closes when its person moves to another.
      const row = `${key} ${entry.id}`;
      return (
        <Row
          key={row}
          entry={entry}
          open={open === row}
          toggle={() => setOpen(open === row ? "" : row)}
        />
      );
    });
    return (
      rows.length > 0 && (
        <section key={key} class="people">
          <h3>{t(`people.${key}`, { count })}</h3>
          <ul>{rows}</ul>
        </section>
      )
    );
  });
  const turnTo = (page: number) => {
    setWish({ search, page });
    top.current?.parentElement?.scrollTo(0, 0);
  };
  const total = Object.values(roster.found).reduce((sum, count) => sum + count);
  return (
    <div class="stack" ref={top}>
      {(total >= SEARCHED_FROM || search || roster.search) && (
        <NameSearch value={search} set={(search) => setWish({ search, page: 0 })} />
      )}
      <ClearAbsent room={room} />
      {sections}
      {!sections.some(Boolean) && (
        <p role="status">{t(roster.search ? "people.no_match" : "people.nobody")}</p>
      )}
      <Pages page={page} pages={roster.pages} turnTo={turnTo} />
    </div>
  );
}

/** Where there are many seats, those without one come first, or they would be buried. */
function groupsOf(
  t: Translator,
  room: Room,
  roster: ServerEvents["roster"],
): { key: "seated" | (typeof UNSEATED)[number]; count: number; entries: Entry[] }[] {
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
  const seated = { key: "seated", count: roster.found.people, entries: people } as const;
  const others = UNSEATED.map((key) => ({
    key,
    count: roster.found[key],
    entries: roster[key].map(({ id, name: known, away, screen }) => {
      const name = known ?? t(screen ? "people.screen" : "people.nameless");
      const options = () => <UnseatedOptions id={id} name={name} group={key} />;
      return { id, name, away: away && key === "line", notes: [], options };
    }),
  }));
  const unseated = others.reduce((sum, { count }) => sum + count, 0);
  const buried = seated.count >= SEARCHED_FROM && unseated < seated.count;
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
