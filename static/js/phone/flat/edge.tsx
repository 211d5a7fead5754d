// One person's edge of a flat table: their cards in a round, and their own news between rounds.

import { inHeat } from "../../core/party.ts";
import { isBuildingUp } from "../../core/reveal.ts";
import type { Result } from "../../types";
import { Name } from "../../ui/people/portrait.tsx";
import { stakesOf } from "../../ui/results/callouts.ts";
import { hadFour, pointsWon } from "../../ui/results/verdict.tsx";
import { News } from "../../ui/status/news.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { whereabouts } from "../../ui/status/whereabouts.ts";
import { useWords } from "../../ui/use-words.ts";
import { PauseAndMenu } from "../bar.tsx";
import { Main } from "../main-part.tsx";
import { usePlayerStore } from "../player/use-player.tsx";
import { partsOfRace } from "../races/index.ts";
import { useLearning, useLoss } from "../results/result.tsx";
import { ScoreStrip } from "../results/score.tsx";
import { Spectator } from "../spectator.tsx";
import { Ghost } from "../table/ghost.tsx";
import { Briefing, Cards } from "../table/table.tsx";
import "./edge.css";

export function Edge({ room }: RoomProps) {
  const { me, phase } = room;
  // Until a TV has named the loser, the points or a ghost's note would give them away.
  const isBuilding = usePlayerStore(isBuildingUp);
  const Part = phase === "round" ? InRound : phase === "result" ? AfterRound : BeforeRound;
  return (
    <Main class="at-edge" onContextMenu={(event) => event.preventDefault()}>
      <header>
        <h2>
          <Name name={me?.name ?? ""} />
        </h2>
        {me && inHeat(room) && !isBuilding && <ScoreStrip room={room} me={me} brief />}
        <Notice />
        <div class="out-of-reach">
          <PauseAndMenu room={room} />
        </div>
      </header>
      {!isBuilding && <Part key={room.deal} room={room} />}
    </Main>
  );
}

function InRound({ room }: RoomProps) {
  if (room.dealt.includes(room.you ?? "")) return <Cards room={room} />;
  return (
    <>
      {room.is_ghost && (
        <div class="own-news">
          <Ghost room={room} />
        </div>
      )}
      <div class={room.is_ghost ? "beside" : "own-news"}>
        <Spectator room={room} />
      </div>
    </>
  );
}

function BeforeRound({ room }: RoomProps) {
  const t = useWords();
  return (
    <div class="own-news">
      <b>{[whereabouts(t, room), ...stakesOf(t, room)].join(" · ")}</b>
      <News room={room} />
      {room.sitting_out ? <Spectator room={room} /> : <Briefing room={room} />}
    </div>
  );
}

function AfterRound({ room }: RoomProps) {
  const { AfterResult } = partsOfRace(room);
  return (
    room.result && (
      <>
        <div class="own-news">
          <OwnResult room={room} result={room.result} />
          <Spectator room={room} />
        </div>
        <div class="beside">
          <AfterResult room={room} result={room.result} />
        </div>
      </>
    )
  );
}

function OwnResult({ room, result }: RoomProps & { result: Result }) {
  const t = useWords();
  useLearning(room, result);
  const { why } = useLoss(room, result);
  const ms = result.reactions[room.you ?? ""];
  const own =
    result.first === room.you
      ? hadFour(t, room, room.you, result.four ?? "")
      : ms && t("along.time", { time: t.seconds(ms) });
  return <>{[why || own, pointsWon(t, room, result)].map((line) => line && <b>{line}</b>)}</>;
}
