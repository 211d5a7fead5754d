// The two settings that make one party differ from another.

import { useState } from "preact/hooks";
import { may } from "../../core/room.ts";
import { Choice, Switch } from "../controls/controls.tsx";
import { searchable } from "../people/names.ts";
import { EMBLEMS, Emblem, readyMadeName } from "../teams/emblem.tsx";
import { TWIST_NAMES } from "../twists/index.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./variety.css";

export function Twists({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
  const on = room.settings.twists.length > 0;
  if (room.unused_settings.includes("twists")) return null;
  if (!may(room, "configure"))
    return (
      on && (
        <p>
          <b>{t("twists")}</b>
          <small>{t("twists.why")}</small>
        </p>
      )
    );
  const set = (on: boolean) => ask("configure", { twists: on ? TWIST_NAMES : [] });
  return <Switch title={t("twists")} note={t("twists.why")} on={on} set={set} />;
}

export function Teams({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
  const { teams } = room.settings;
  if (room.unused_settings.includes("teams") || !may(room, "configure")) return null;
  function choose(count: number) {
    const names = teams.slice(0, count);
    while (names.length < count) {
      // A name that is ready-made for a later team may have been typed for an earlier one.
      const offers = [names.length, ...EMBLEMS.keys()].map((it) => readyMadeName(t, it));
      names.push(offers.find((name) => !isAmong(names, name)) ?? "");
    }
    ask("configure", { teams: names });
  }
  const counts = EMBLEMS.map((_, i): [number, string] =>
    i === 0 ? [0, t("teams.none")] : [i + 1, `${i + 1}`],
  );
  return (
    <>
      <Choice
        title={t("teams")}
        options={counts}
        value={teams.length}
        choose={choose}
        note={teams.length > 0 && t("teams.why")}
      />
      {teams.map((_, team) => (
        <TeamName key={team} teams={teams} team={team} />
      ))}
      {teams.length > 0 && may(room, "shuffle_teams") && <Shuffle />}
    </>
  );
}

/** The players may be out of sight, above or behind the settings, so this says when it has worked. */
function Shuffle() {
  const t = useWords();
  const { ask } = useViewer();
  const [done, setDone] = useState(false);
  async function shuffle() {
    setDone(false);
    setDone(await ask("shuffle_teams"));
  }
  return (
    <div class="tip panel">
      <small role="status">{t(done ? "teams.shuffled" : "teams.shuffle.why")}</small>
      <button class="button" onClick={shuffle}>
        {t("teams.shuffle")}
      </button>
    </div>
  );
}

const isAmong = (names: string[], name: string): boolean =>
  names.some((other) => searchable(other) === searchable(name));

function TeamName({ teams, team }: { teams: string[]; team: number }) {
  const t = useWords();
  const { send } = useViewer();
  // Until something is typed, the field follows the server's name.
  const [typed, setTyped] = useState<string | null>(null);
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
  const type = (event: { currentTarget: HTMLInputElement }) => setTyped(event.currentTarget.value);
  return (
    <>
      <div class="team-name">
        <Emblem team={team} />
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          value={typed ?? teams[team]}
          onInput={type}
          onChange={store}
          aria-label={t("teams.name", { number: team + 1 })}
        />
      </div>
      <p class="problem" role="alert">
        {error && t.explain(error)}
      </p>
    </>
  );
}
