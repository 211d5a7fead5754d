// The end of a round.

import { useEffect, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { NewBest } from "../alone/panel.js";
import { html } from "../html.js";
import { duration, seconds, t } from "../i18n.js";
import { News } from "../parts/news.js";
import { ReactionBar } from "../parts/reactions.js";
import { Spectator } from "../parts/spectator.js";
import { pointsWon, RaceTimes, Verdict } from "../parts/verdict.js";
import { raceOf } from "../races/index.js";
import { callouts } from "../show/callouts.js";
import { markLessonLearned } from "../show/lesson.js";
import { RaceAlongResult } from "../show/race-along.js";
import { useStore } from "../state/store.js";
import { variantOf } from "../variants.js";

/** @import { Guesses, Result as Outcome, Room } from "../types" */

const GAP_PX = 8;

/** @param {RoomProps} props */
export function Result({ room }) {
  const result = /** @type {Outcome} */ (room.result);
  const grab = useStore((s) => s.guesses.grab);
  const frozen = useStore((s) => s.server.frozenInRace);
  useEffect(() => {
    const time = result.times[room.you ?? ""];
    const tookPart = result.reason === "named" ? time !== undefined : time != null;
    if (tookPart) markLessonLearned(room);
  }, []);
  // The verdict's own line has called a photo finish already.
  const called = callouts(room, result).filter(({ kind }) => kind !== "photo_finish");
  const why = explainLoss(room, result, grab, frozen);
  return html`<main class="columns ending" data-testid="result">
    <div class="stack">
      <${Verdict} room=${room} result=${result} />
      ${why && html`<p class="why">${why}</p>`}
      <div class="asides">
        <${YourShare} room=${room} result=${result} />
        <${RaceAlongResult} result=${result} />
        <${NewBest} room=${room} result=${result} />
        ${called.map(({ kind, text }) => html`<p class="callout ${kind}">${text}</p>`)}
      </div>
    </div>
    <${RaceTimes} room=${room} result=${result} ...${useFolding(room.dealt.length)} />
  </main>
  <footer class="foot">
    <${News} room=${room} />
    <${raceOf(room).AfterResult} room=${room} result=${result} />
    <${Spectator} room=${room} />
    <${ReactionBar} />
  </footer>`;
}

/**
 * Says what this player takes from the round: points, or a head start for having lost it.
 * @param {RoomProps & {result: Outcome}} props
 */
function YourShare({ room, result }) {
  const { me } = room;
  if (!me) return null;
  const grown = me.head_start_ms > (result.head_starts[me.id] ?? 0) && result.loser === me.id;
  const text =
    grown && !result.final && !result.out
      ? t("score.head_start", { time: duration(me.head_start_ms) })
      : pointsWon(room, result);
  return text && html`<p class="personal ${result.points[me.id] ? "won" : ""}">${text}</p>`;
}

/**
 * A result is up for seconds, so rows are folded away until the loser's needs no scrolling.
 * @param {number} rows
 */
function useFolding(rows) {
  const [folded, setFolded] = useState(0);
  const [unfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => {
    const loser = document.querySelector(".race .lost bdi")?.getBoundingClientRect();
    const footer = document.querySelector(".foot")?.getBoundingClientRect();
    const hidden = loser && footer && loser.bottom + scrollY + GAP_PX > footer.top;
    if (hidden && folded < rows) setFolded(folded + 1);
  }, [folded]);
  return { folded: unfolded ? 0 : folded, unfold: () => setUnfolded(true) };
}

/**
 * Tells a loser who did tap why they still lost, and one who did not what they should have done.
 * @type {(room: Room, result: Outcome, grab: Guesses["grab"], frozen: boolean) => string}
 */
function explainLoss(room, { loser, times, reason }, grab, frozen) {
  if (loser !== room.you || reason === "false_grab") return "";
  if (frozen) return t("why.frozen");
  if (!grab) return reason === "no_grab" ? t(`hint.watch.${raceOf(room).lesson(room)}`) : "";
  const { ms } = grab;
  const counted = times[loser];
  // A tap that missed the verdict may simply have been the slowest, and lag is then not to blame.
  const lagged =
    counted == null ? Object.values(times).some((other) => (other ?? 0) >= ms) : counted > ms + 1;
  if (lagged) return t("why.lag", { time: seconds(ms) });
  return t(variantOf(room).whySlowest);
}
