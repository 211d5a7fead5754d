// One person's edge of a flat table: their cards in a round, and their own news between rounds.

import { isBuildingUp } from "../../core/reveal.ts";
import type { Result } from "../../types";
import { IconButton } from "../../ui/controls/controls.tsx";
import { Name } from "../../ui/people/portrait.tsx";
import { stakesOf } from "../../ui/results/callouts.ts";
import { hadFour, pointsWon } from "../../ui/results/verdict.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { WaitStatus } from "../../ui/status/wait.tsx";
import { whereabouts } from "../../ui/status/whereabouts.ts";
import { useWords } from "../../ui/use-words.ts";
import { Main } from "../main-part.tsx";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { partsOfRace } from "../races/index.ts";
import { useLearning } from "../results/result.tsx";
import { Spectator } from "../spectator.tsx";
import { Ghost } from "../table/ghost.tsx";
import { Cards } from "../table/table.tsx";
import "./edge.css";

export function Edge({ room }: RoomProps) {
  const inRound = room.phase === "round";
  const Corner = room.dealt.includes(room.you ?? "") ? Cards : room.is_ghost ? Ghost : Spectator;
  return (
    <Main
      class={`at-edge ${inRound && Corner === Cards ? "with-cards" : ""}`}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Notice />
      {inRound ? <Corner key={room.deal} room={room} /> : <BetweenRounds room={room} />}
    </Main>
  );
}

function BetweenRounds({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  const isShown = !usePlayerStore(isBuildingUp) && room.phase === "result";
  const { briefing, AfterResult } = partsOfRace(room);
  const { me, result } = room;
  return (
    <>
      <div class="own-line">
        <h2>
          <Name name={me?.name ?? ""} />
        </h2>
        <span>
          {isShown && result ? (
            <OwnNews room={room} result={result} />
          ) : (
            [whereabouts(t, room), ...stakesOf(t, room)].join(" · ")
          )}
        </span>
        <IconButton
          label={t("menu")}
          path="M5 7h14M5 12h14M5 17h14"
          act={() => openSheet({ name: "menu" })}
        />
      </div>
      {room.sitting_out ? (
        <Spectator room={room} />
      ) : isShown && result ? (
        <AfterResult room={room} result={result} />
      ) : (
        room.phase === "countdown" && <WaitStatus room={room} otherwise={briefing(t, room)} />
      )}
    </>
  );
}

function OwnNews({ room, result }: RoomProps & { result: Result }) {
  const t = useWords();
  useLearning(room, result);
  const ms = result.reactions[room.you ?? ""];
  const own =
    result.first === room.you
      ? hadFour(t, room, room.you, result.four ?? "")
      : ms && t("along.time", { time: t.seconds(ms) });
  return <>{[own, pointsWon(t, room, result)].filter(Boolean).join(" · ")}</>;
}
