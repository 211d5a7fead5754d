// The entry point of the results page: a room's finished games, and everyone's wins.

import {
  chosenLanguage,
  fetchTranslator,
  markLanguage,
  noteAskedLanguage,
  servedTranslator,
} from "../core/language.ts";
import { find } from "../ui/find.ts";
import { guardDoubleTaps } from "../ui/input/late-taps.ts";
import { useWords, Words } from "../ui/use-words.ts";
import type { Api, Listing, Winner } from "./api.ts";
import "../ui/page.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import { boot, readBoot } from "../core/boot.ts";
import { orNameless } from "../core/podium.ts";
import { Sprite } from "../ui/art/sprite.tsx";
import { Confirm } from "../ui/controls/confirm.tsx";
import { Switch } from "../ui/controls/controls.tsx";
import { keptUntil, leaveDeletedRoom } from "../ui/keeping.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { createApi } from "./api.ts";
import { GameEntry } from "./game.tsx";
import { useDoor } from "./use-door.ts";
import { useRead } from "./use-read.ts";
import "./main.css";

function Results({ api }: { api: Api }) {
  const t = useWords();
  const [version, setVersion] = useState(0);
  const [editing, setEditing] = useState(false);
  const { data, error } = useRead<Listing>(api, "", version);
  const changed = () => setVersion((version) => version + 1);
  const title = data?.title ?? boot.room_title;
  const page = { api, version, title, editing, changed };
  const games = data?.games.map((heading, i) => (
    <GameEntry key={heading.game} newest={i === 0} heading={heading} page={page} />
  ));
  const shutOut = error === "room_locked";
  const asleep = useDoor(shutOut, changed) === "asleep";
  const status = shutOut
    ? t(asleep ? "shut.asleep.why" : "results.locked")
    : error && t.explain(error);
  return (
    <>
      <header>
        <div>
          <h1>
            <bdi>{title || t("join.title", { code: boot.code })}</bdi>
          </h1>
          <p>{t("all_results")}</p>
        </div>
        <a class="button on-screen" href={`${boot.base}/r/${boot.code}`}>
          {t("results.back")}
        </a>
      </header>
      {asleep && <h2>{t("shut.asleep")}</h2>}
      <p role="status">
        {status || (games ? games.length === 0 && t("results.none") : t("people.loading"))}
      </p>
      {asleep && <small>{t("shut.asleep.yours")}</small>}
      {error && !asleep && (
        <button class="button" onClick={changed}>
          {t("stuck.reload")}
        </button>
      )}
      {data && (
        <>
          <Wins wins={data.wins} />
          {data.may_edit && data.games.length > 0 && (
            <div class="on-screen stack">
              <Switch title={t("results.edit")} on={editing} set={setEditing} />
            </div>
          )}
          {games}
          <small>
            {t("results.kept", { games: data.games_kept })} {keptUntil(t, data.kept_until)}
          </small>
          {data.may_edit && <DeleteRoom api={api} />}
        </>
      )}
    </>
  );
}

function DeleteRoom({ api }: { api: Api }) {
  const t = useWords();
  const [error, setError] = useState("");
  const act = () =>
    api.change("delete_room").then(
      () => leaveDeletedRoom(api.memory),
      ({ message }) => setError(message),
    );
  return (
    <div class="on-screen stack">
      <Confirm
        label={t("delete_room")}
        question={t("delete_room.sure")}
        yes={t("delete_room.yes")}
        act={act}
      />
      <p class="problem" role="alert">
        {error && t.explain(error)}
      </p>
    </div>
  );
}

function Wins({ wins }: { wins: Winner[] }) {
  const t = useWords();
  const rows = wins.map(({ person, name, pig, coat, wins }) => (
    <li key={person}>
      <Sprite pig={pig} coat={coat} face="happy" />
      <Name name={orNameless(t, name)} />
      <b>{wins}</b>
    </li>
  ));
  if (rows.length === 0) return null;
  return (
    <section class="tally panel">
      <h2>{t("wins")}</h2>
      <ol>{rows}</ol>
    </section>
  );
}

async function start() {
  readBoot();
  guardDoubleTaps();
  noteAskedLanguage();
  const t = await fetchTranslator(chosenLanguage(), servedTranslator());
  markLanguage(document.documentElement, t);
  document.title = `${t("all_results")} · ${boot.room_title || boot.code}`;
  render(
    <Words.Provider value={t}>
      <Results api={createApi()} />
    </Words.Provider>,
    find("main", Element),
  );
}

start();
