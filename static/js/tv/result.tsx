// The verdict, after a replay of the race that this screen kept to itself.

import { useEffect, useState } from "preact/hooks";
import { wasRaced } from "../core/reveal.ts";
import { playersOf } from "../core/room.ts";
import type { Result as Outcome } from "../types";
import { Sprite } from "../ui/art/sprite.tsx";
import { Aid, hadFour, RaceTimes, Verdict } from "../ui/results/verdict.tsx";
import { Ring } from "../ui/table/ring.tsx";
import { variantOf } from "../ui/table/variants.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { escapes, rewind, SHOWDOWN_AT } from "./replay.ts";
import { Side } from "./side.tsx";
import { Callouts, Ticker } from "./ticker.tsx";
import "./result.css";

// The loser's signal comes this long after the verdict: too late, as it was.
const TOO_LATE_MS = 250;

/**
 * Returns how far the build-up has got, from 0 to 1, and redraws at each of `stops`. It is over 1
 * once the loser has signalled too.
 */
function useProgress(revealAt: number | null, stops: number[]): number {
  const [progress, setProgress] = useState(revealAt === null ? Infinity : 0);
  useEffect(() => {
    if (revealAt === null) return;
    const length = revealAt - performance.now();
    const timers = stops.map((stop) => setTimeout(() => setProgress(stop), stop * length));
    timers.push(setTimeout(() => setProgress(Infinity), length + TOO_LATE_MS));
    return () => timers.forEach(clearTimeout);
  }, []);
  return progress;
}

export const Result = ({ room }: RoomProps) =>
  room.result && <Retold room={room} result={room.result} />;

function Retold({ room, result }: RoomProps & { result: Outcome }) {
  const raced = wasRaced(result);
  const order = raced ? result.order : [];
  const timeline = escapes(order, result.times);
  const revealAt = useStore((s) => s.server.revealAt);
  const progress = useProgress(revealAt, [...timeline.map(({ at }) => at), SHOWDOWN_AT]);
  const named = revealAt === null;

  const safe = timeline.filter(({ at }) => at <= progress).map(({ player }) => player);
  // Where there is one too few to take, the slowest hand finds none left.
  const loserSignals = progress > 1 && !variantOf(room).Token;
  const grabbed = order.filter(
    (id) => result.times[id] !== null && (id !== result.loser || loserSignals),
  );
  const shown = named ? { room, result } : rewind(room, result, safe);
  const middle = named ? (
    <Verdict room={room} result={result} />
  ) : progress < SHOWDOWN_AT ? (
    <Replay room={room} result={result} latest={safe[safe.length - 1]} />
  ) : (
    <Showdown room={room} lastTwo={order.slice(-2)} />
  );
  return (
    <>
      <Side room={room}>{raced && <RaceTimes {...shown} />}</Side>
      <section class="stage with-ticker" data-testid="result">
        <Ring room={shown.room} signalled={named ? grabbed : safe}>
          {middle}
        </Ring>
        <Ticker room={room}>{named && <Callouts room={room} />}</Ticker>
      </section>
    </>
  );
}

function Replay({ room, result, latest }: RoomProps & { result: Outcome; latest: string }) {
  const t = useWords();
  const raced = !!latest && latest !== result.first;
  return (
    <div class="caption" data-testid="replay">
      <b class="badge">{t("tv.replay")}</b>
      <p class="stopwatch">{t.seconds(raced ? (result.reactions[latest] ?? 0) : 0)}</p>
      {raced && <Aid result={result} id={latest} />}
      <p>{hadFour(t, room, result.first, result.four ?? "")}</p>
    </div>
  );
}

/** The two stand in seat order, which says nothing of who lost. */
function Showdown({ room, lastTwo }: RoomProps & { lastTwo: string[] }) {
  const t = useWords();
  const pair = playersOf(
    room,
    room.dealt.filter((id) => lastTwo.includes(id)),
  );
  return (
    <div class="caption showdown" data-testid="replay">
      <div>
        {pair.map((player) => (
          <Sprite pig={player.pig} coat={player.coat} />
        ))}
      </div>
      <h2>{t("tv.showdown", { one: pair[0]?.name ?? "", other: pair[1]?.name ?? "" })}</h2>
    </div>
  );
}
