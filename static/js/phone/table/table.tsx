// The table before, during and in a pause of a round: the ring above, your own corner below.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { may } from "../../core/room.ts";
import type { Room } from "../../types";
import { ReactionBar } from "../../ui/reactions.tsx";
import { News } from "../../ui/status/news.tsx";
import { WaitStatus, WayOn } from "../../ui/status/wait.tsx";
import { wayOn } from "../../ui/status/waits.ts";
import { Ring } from "../../ui/table/ring.tsx";
import { TwistCard, useAnnouncing } from "../../ui/twists/announce.tsx";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { useWords } from "../../ui/use-words.ts";
import { Hint } from "../lessons/hint.tsx";
import { Main } from "../main-part.tsx";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { partsOfRace } from "../races/index.ts";
import { play } from "../sound.ts";
import { Spectator } from "../spectator.tsx";
import { Ghost } from "./ghost.tsx";
import { Hand } from "./hand.tsx";
import { usePictures } from "./picture-cards.tsx";
import { RoundIntro } from "./round-intro.tsx";
import "./table.css";

export function Table({ room }: RoomProps) {
  const inRound = room.phase === "round";
  const dealtIn = inRound && room.dealt.includes(room.you ?? "");
  const Middle = inRound ? partsOfRace(room).Middle : Clock;
  const Corner = dealtIn ? Cards : inRound ? Watching : BetweenRounds;
  const reaching = usePlayerStore((s) => !!s.guesses.grab?.pending);
  const ring = (
    <Ring room={room} signalled={inRound ? undefined : []} reaching={reaching}>
      <div class="centrepiece">
        <Middle key={room.deal} room={room} dealtIn={dealtIn} />
      </div>
    </Ring>
  );
  return (
    <Main class="table" onContextMenu={(e: Event) => e.preventDefault()}>
      <TwistThenRing room={room}>{ring}</TwistThenRing>
      <div class={`corner ${dealtIn ? "" : "empty"}`}>
        <Corner key={room.deal} room={room} />
      </div>
    </Main>
  );
}

function TwistThenRing({ room, children }: RoomProps & { children: ComponentChildren }) {
  const pictures = usePictures();
  return useAnnouncing(room) ? <TwistCard room={room} pictures={pictures} /> : children;
}

export function Cards({ room }: RoomProps) {
  const { pane } = usePlayer();
  useLayoutEffect(() => {
    // Nothing may delay a move, but a move that comes too late must not press what comes next.
    pane.shield.lower();
    return pane.shield.coverAll;
  }, []);
  const HandButton = partsOfRace(room).HandButton;
  return (
    <>
      <Hand room={room} />
      <div class="under">
        <Hint room={room} />
        <HandButton room={room} />
      </div>
    </>
  );
}

function Watching({ room }: RoomProps) {
  const t = useWords();
  const { WatcherHint } = partsOfRace(room);
  // A ghost can race along too, and is then told how that went.
  const { ms, frozenUntil } = usePlayerStore((s) => s.guesses.along);
  const haunts = room.is_ghost && ms === null && frozenUntil === null;
  return (
    <>
      {room.lost_while_away && <p class="why">{t("news.lost_while_away")}</p>}
      {haunts ? <Ghost room={room} /> : WatcherHint && <WatcherHint room={room} />}
      <Spectator room={room} />
    </>
  );
}

/** Gives the seconds that are left, and ticks each off unless the table is waiting for someone. */
export function useCountdown(room: Room) {
  const left = useSecondsLeft();
  const counting = room.phase === "countdown" && room.waiting_for.length === 0 && !room.wait;
  useEffect(() => {
    if (counting && left) play("tick");
  }, [counting, left]);
  return { left, counting };
}

function Clock({ room }: RoomProps) {
  const t = useWords();
  const { left, counting } = useCountdown(room);
  if (room.phase === "paused") return <h2>{t("paused")}</h2>;
  if (counting)
    return (
      <p class="countdown" key={left} role="timer">
        {left}
      </p>
    );
  return (
    <h2>
      {t("countdown.waiting")}
      <small>{left && t.duration(left * 1000)}</small>
    </h2>
  );
}

/** While a twist is being announced, it needs no repeating here. */
export function Briefing({ room }: RoomProps) {
  const t = useWords();
  const briefing = useAnnouncing(room) ? "" : partsOfRace(room).briefing(t, room);
  return <WaitStatus room={room} otherwise={briefing} />;
}

function BetweenRounds({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  // A round that was cut short at a real table may still have had its scramble.
  const namesLoser = may(room, "name_loser") && !room.result;
  const Next = wayOn(t, room) ? WayOn : Spectator;
  return (
    <>
      <News room={room} />
      <RoundIntro room={room} />
      <Briefing room={room} />
      <Next room={room} />
      {namesLoser && (
        <button class="link" onClick={() => openSheet({ name: "loser" })}>
          {t("real.name")}
        </button>
      )}
      <div class={useSecondsLeft() === 1 ? "last-second" : ""}>
        <ReactionBar />
      </div>
    </>
  );
}
