// A table that has finished its heat sees this until every table has, and for a moment after.

import { leaderboard, teamsNow } from "../../core/party.ts";
import { ReactionBar } from "../../ui/reactions.tsx";
import { News } from "../../ui/status/news.tsx";
import { WaitStatus, WayOn } from "../../ui/status/wait.tsx";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { useWords } from "../../ui/use-words.ts";
import { Main } from "../main-part.tsx";
import { usePlayerStore } from "../player/use-player.tsx";
import { Spectator } from "../spectator.tsx";
import { standingsTitle } from "../title.tsx";
import { Suspense } from "./build-up.tsx";
import { Leaderboard, TeamPanel, YourPlace } from "./score.tsx";
import "./standings.css";

export function Standings({ room }: RoomProps) {
  const t = useWords();
  const standings = usePlayerStore((s) => s.server.standings);
  const early = room.wait === "tables";
  // The last standings would give the podium away.
  const main = room.stakes.includes("podium_next") ? (
    <Suspense testId="standings" room={room} title={t("reveal.counted")} />
  ) : (
    <Main class="columns ending standings" data-testid="standings">
      <div class="stack">
        <h2>{standingsTitle(t, room)}</h2>
        <TeamPanel teams={teamsNow(room, standings)} yours={room.me?.team} />
        <YourPlace room={room} />
      </div>
      <Leaderboard
        room={room}
        rows={leaderboard(room, standings)}
        title={t(early ? "standings.so_far" : "standings.leaders")}
      />
    </Main>
  );
  return (
    <>
      {main}
      <footer class="foot">
        <News room={room} />
        <WhatComesNext room={room} />
        <WayOn room={room} />
        <Spectator room={room} />
        <ReactionBar />
      </footer>
    </>
  );
}

function WhatComesNext({ room }: RoomProps) {
  const t = useWords();
  const count = useSecondsLeft();
  if (room.wait === "tables") {
    // The count can be a few seconds old, but the wait shows that one table at least is playing.
    return <p>{t("standings.playing", { count: Math.max(1, room.tables_playing) })}</p>;
  }
  if (count === null) return <WaitStatus room={room} />;
  return <p>{t(room.heats_left > 0 ? "standings.next" : "result.final", { count })}</p>;
}
