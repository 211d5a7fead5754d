// One game of the list, which reads its table when it is opened.

import { useEffect, useRef, useState } from "preact/hooks";
import { boot } from "../core/boot.ts";
import { finishedEarly, orNameless } from "../core/podium.ts";
import type { Translator } from "../core/translator.ts";
import type { Outgoing } from "../types";
import { Sprite } from "../ui/art/sprite.tsx";
import { Confirm, Question } from "../ui/controls/confirm.tsx";
import { NameSearch, Pages } from "../ui/controls/pages.tsx";
import { save } from "../ui/controls/save.ts";
import { Name } from "../ui/people/portrait.tsx";
import { type Card, OwnCard } from "../ui/results/card.tsx";
import { teamsWon, whoWon, winningTeams } from "../ui/results/winners.tsx";
import { TeamRace } from "../ui/teams/race.tsx";
import { useWords } from "../ui/use-words.ts";
import type { Api, Game, Heading, Place } from "./api.ts";
import { useRead } from "./use-read.ts";
import "./game.css";

type Page = { api: Api; version: number; title: string; editing: boolean; changed: () => void };
type Change = (...outgoing: Outgoing) => Promise<void>;

const PAGE = 50;

/** A search ignores case and accents. */
const plain = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

export function GameEntry({
  heading,
  newest,
  page,
}: {
  heading: Heading;
  newest: boolean;
  page: Page;
}) {
  const t = useWords();
  const [open, setOpen] = useState(newest);
  const when = t.date(heading.finished_at, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const teams = heading.winner_names.length > 0 ? winningTeams(heading) : [];
  const toggle = (event: { currentTarget: HTMLDetailsElement }) =>
    setOpen(event.currentTarget.open);
  return (
    <details class="past-game panel" open={open} onToggle={toggle}>
      <summary>
        <b>{teams.length > 0 ? teamsWon(t, teams) : playersWon(t, heading.winner_names)}</b>
        <small>
          {[t("results.game", { game: heading.game }), when, finishedEarly(t, heading)]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </summary>
      {open && <Details number={heading.game} page={page} />}
    </details>
  );
}

function Details({
  number,
  page: { api, version, title, editing, changed },
}: {
  number: number;
  page: Page;
}) {
  const t = useWords();
  const { data: game, error } = useRead<Game>(api, `/${number}`, version);
  const [failure, setFailure] = useState("");
  // Paper has no buttons, so it gets every row.
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const follow = ({ type }: Event) => setPrinting(type === "beforeprint");
    const events = ["beforeprint", "afterprint"];
    for (const event of events) addEventListener(event, follow);
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);
  function printAll() {
    // Nothing can be drawn during a script's own call to print, so the rows come first.
    setPrinting(true);
    setTimeout(() => print());
  }
  const attempt = (work: Promise<unknown>) =>
    work.then(
      () => setFailure(""),
      ({ message }) => setFailure(message || "unavailable"),
    );
  const change: Change = (...outgoing) => attempt(api.change(...outgoing).then(changed));
  async function download() {
    const table = await (await api.read(`/${number}.xlsx?lang=${t.language}`)).blob();
    save(new File([table], `${title || boot.code} ${number}.xlsx`, { type: table.type }));
  }
  const own = game?.places.find(({ person }) => person === game.you);
  if (!game) return <p role="status">{error ? t.explain(error) : t("people.loading")}</p>;
  return (
    <div class="stack">
      {own && <OwnCard card={cardOf(t, game, title, own)} />}
      <TeamRace teams={game.teams} />
      {game.places.length > 0 && (
        <PagedPlaces game={game} whole={printing} change={editing && change} />
      )}
      <p class="problem" role="alert">
        {failure && t.explain(failure)}
      </p>
      <div class="row on-screen">
        <button class="button" onClick={() => attempt(download())}>
          {t("results.download")}
        </button>
        <button class="button" onClick={printAll}>
          {t("results.print")}
        </button>
      </div>
      {editing && (
        <Confirm
          label={t("results.delete")}
          question={t("results.delete.sure")}
          yes={t("results.delete.yes")}
          act={() => change("delete_game", { game: number })}
        />
      )}
    </div>
  );
}

type Listed = { game: Game; change: Change | false };

function PagedPlaces({ game, change, whole }: Listed & { whole: boolean }) {
  const t = useWords();
  const [{ search, page }, setWish] = useState({ search: "", page: 0 });
  const top = useRef<HTMLDivElement>(null);
  if (whole || game.places.length <= PAGE)
    return <Places game={game} rows={game.places} change={change} />;
  const found = game.places.filter(({ name }) => plain(name).includes(plain(search)));
  const pages = Math.ceil(found.length / PAGE);
  // Hiding a name can take away the last page of a search.
  const shown = Math.min(page, pages - 1);
  const turnTo = (page: number) => {
    setWish({ search, page });
    top.current?.scrollIntoView();
  };
  return (
    <div class="stack" ref={top}>
      <NameSearch value={search} set={(search) => setWish({ search, page: 0 })} />
      {pages > 0 ? (
        <Places game={game} rows={found.slice(shown * PAGE, (shown + 1) * PAGE)} change={change} />
      ) : (
        <p role="status">{t("people.no_match")}</p>
      )}
      <Pages page={shown} pages={pages} turnTo={turnTo} />
    </div>
  );
}

const cardOf = (t: Translator, game: Game, title: string, own: Place): Card => ({
  ...own,
  format: game.format,
  game: game.game,
  name: orNameless(t, own.name),
  title,
  placed: game.places.filter(({ place }) => place).length,
  awards: game.awards.filter(({ player }) => player === own.id).map(({ award }) => award),
  at: game.finished_at,
});

function Places({ game, rows, change }: Listed & { rows: Place[] }) {
  const t = useWords();
  const isParty = game.format === "party";
  const columns = [t(isParty ? "own.points" : "own.letters"), t("own.fours"), t("alone.best")];
  return (
    <table class="places">
      <thead>
        <tr>
          <th scope="col" aria-label={t("results.place")}>
            #
          </th>
          <th scope="col">{t("results.name")}</th>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <PlaceRow key={row.id} game={game} row={row} change={change} />
        ))}
      </tbody>
    </table>
  );
}

function PlaceRow({ game, row, change }: Listed & { row: Place }) {
  const t = useWords();
  const { id, person, name, pig, coat, ahead_on, best_reaction_ms: best } = row;
  const [asking, setAsking] = useState(false);
  const awards = game.awards.filter((it) => it.player === id).map((it) => t(`award.${it.award}`));
  const notes = [
    row.team,
    ahead_on && t(`tie.${ahead_on}`),
    ...awards.map((it) => `★ ${it}`),
  ].filter(Boolean);
  return (
    <>
      <tr class={row.won ? "leads" : ""}>
        <td>{row.place ?? "–"}</td>
        <th scope="row">
          <div>
            <Sprite pig={pig} coat={coat} />
            <p>
              <Name name={orNameless(t, name)} />
              {notes.map((note) => (
                <small>{note}</small>
              ))}
            </p>
          </div>
          {change && name && (
            <button class="link on-screen" onClick={() => setAsking(true)}>
              {t("results.blank")}
            </button>
          )}
        </th>
        <td>
          {game.format === "party" ? row.points : <bdi translate={false}>{row.letters || "–"}</bdi>}
        </td>
        <td>{row.first_signals}</td>
        <td>{best ? t.seconds(best) : "–"}</td>
      </tr>
      {change && asking && (
        <tr>
          <td colspan={5}>
            <Question
              label={t("results.blank")}
              question={t("results.blank.sure", { name })}
              yes={t("results.blank.yes")}
              act={() => change("blank_name", { person })}
              done={() => setAsking(false)}
            />
          </td>
        </tr>
      )}
    </>
  );
}

/** Earlier releases kept games that nobody won. */
const playersWon = (t: Translator, names: string[]) =>
  names.length > 0 ? whoWon(t, names) : t("winners.none");
