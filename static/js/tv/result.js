// The verdict, after a replay of the race that this screen kept to itself.
import { useEffect, useState } from "preact/hooks";
import { seconds, t } from "../core/i18n.js";
import { wasRaced } from "../core/reveal.js";
import { playersOf } from "../core/room.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Aid, finishingOrder, hadFour, RaceTimes, Verdict } from "../ui/results/verdict.js";
import { Ring } from "../ui/table/ring.js";
import { variantOf } from "../ui/table/variants.js";
import { useStore } from "../ui/use-player.js";
import { escapes, rewind, SHOWDOWN_AT } from "./replay.js";
import { Side } from "./side.js";
import { Callouts, Ticker } from "./ticker.js";
import "./result.css";

/** @import { Result as Outcome } from "../types" */

// The loser's signal comes this long after the verdict: too late, as it was.
const TOO_LATE_MS = 250;

/**
 * Returns how far the build-up has got, from 0 to 1, and redraws at each of `stops`. It is over 1
 * once the loser has signalled too.
 * @type {(revealAt: number | null, stops: number[]) => number}
 */
function useProgress(revealAt, stops) {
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

/** @param {RoomProps} props */
export function Result({ room }) {
  const result = /** @type {Outcome} */ (room.result);
  const raced = wasRaced(result);
  const order = raced ? finishingOrder(room, result).map((p) => p.id) : [];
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
  const middle = named
    ? html`<${Verdict} room=${room} result=${result} />`
    : progress < SHOWDOWN_AT
      ? html`<${Replay} room=${room} result=${result} latest=${safe[safe.length - 1]} />`
      : html`<${Showdown} room=${room} lastTwo=${order.slice(-2)} />`;
  return html`<${Side} room=${room}>${raced && html`<${RaceTimes} ...${shown} />`}<//>
    <section class="stage with-ticker" data-testid="result">
      <${Ring} room=${shown.room} signalled=${named ? grabbed : safe}>${middle}<//>
      <${Ticker} room=${room}>${named && html`<${Callouts} room=${room} />`}<//>
    </section>`;
}

/** @param {RoomProps & {result: Outcome, latest: string}} props */
function Replay({ room, result, latest }) {
  const raced = !!latest && latest !== result.first;
  return html`<div class="caption" data-testid="replay">
  <b class="badge">${t("tv.replay")}</b>
  <p class="stopwatch">${seconds(raced ? (result.reactions[latest] ?? 0) : 0)}</p>
  ${raced && html`<${Aid} result=${result} id=${latest} />`}
  <p>${hadFour(room, result.first, result.four ?? "")}</p>
</div>`;
}

/**
 * The two stand in seat order, which says nothing of who lost.
 * @param {RoomProps & {lastTwo: string[]}} props
 */
function Showdown({ room, lastTwo }) {
  const pair = playersOf(
    room,
    room.dealt.filter((id) => lastTwo.includes(id)),
  );
  return html`<div class="caption showdown" data-testid="replay">
    <div>${pair.map((player) => html`<${Sprite} pig=${player.pig} coat=${player.coat} />`)}</div>
    <h2>${t("tv.showdown", { one: pair[0]?.name ?? "", other: pair[1]?.name ?? "" })}</h2>
  </div>`;
}
