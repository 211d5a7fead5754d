// The two settings that make one party differ from another.

import { useState } from "preact/hooks";
import { may } from "../../core/room.ts";
import { Choice, Switch } from "../controls/controls.tsx";
import { DraftField, Problem } from "../controls/draft-field.tsx";
import { useDraft } from "../controls/use-draft.ts";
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
  const { send } = useViewer();
  // The names and their number are one draft, so that a change to either never undoes the other.
  const {
    value: teams,
    error,
    type,
    store,
  } = useDraft(room.settings.teams, async (names) => {
    const { error } = await send("configure", { teams: names });
    const twice = names.some((name, i) => isAmong(names.slice(0, i), name));
    return error === "bad_request" ? (twice ? "team_twice" : "bad_name") : error;
  });
  if (room.unused_settings.includes("teams") || !may(room, "configure")) return null;
  function choose(count: number) {
    const names = teams.slice(0, count);
    while (names.length < count) {
      // A name that is ready-made for a later team may have been typed for an earlier one.
      const offers = [names.length, ...EMBLEMS.keys()].map((it) => readyMadeName(t, it));
      names.push(offers.find((name) => !isAmong(names, name)) ?? "");
    }
    type(names);
    store();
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
      {teams.map((name, team) => (
        <div class="team-name" key={team}>
          <Emblem team={team} />
          <DraftField
            label={t("teams.name", { number: team + 1 })}
            value={name}
            store={store}
            type={(typed) => type(teams.map((it, i) => (i === team ? typed : it)))}
          />
        </div>
      ))}
      <Problem error={error} />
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
