// The end of a round.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Translator } from "../../core/translator.ts";
import type { Result as Outcome, Room } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { ReactionBar } from "../../ui/reactions.tsx";
import { callouts } from "../../ui/results/callouts.ts";
import { hadFour, pointsWon, RaceTimes, Verdict } from "../../ui/results/verdict.tsx";
import { News } from "../../ui/status/news.tsx";
import { raceOf } from "../../ui/table/races.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { Emblem, teamOf } from "../../ui/teams/emblem.tsx";
import { useWords } from "../../ui/use-words.ts";
import { markLessonLearned } from "../lessons/lesson.ts";
import { Main } from "../main-part.tsx";
import type { Guesses } from "../player/state.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { partsOfRace } from "../races/index.ts";
import { RaceAlongResult } from "../races/race-along.tsx";
import { NewBest } from "../record/panel.tsx";
import { Spectator } from "../spectator.tsx";
import "./result.css";

const GAP_PX = 8;

export const Result = ({ room }: RoomProps) =>
  room.result && <Told room={room} result={room.result} />;

function Told({ room, result }: RoomProps & { result: Outcome }) {
  const t = useWords();
  const { told, why } = useLoss(room, result, t(variantOf(room).whySlowest));
  useLearning(room, result);
  // The verdict's own line has called a photo finish already.
  const called = callouts(t, room, result).filter(({ kind }) => kind !== "photo_finish");
  const escaped = room.dealt.includes(room.you ?? "") && result.loser !== room.you;
  const AfterResult = partsOfRace(room).AfterResult;
  return (
    <>
      <Main class="columns ending" data-testid="result">
        <div class="stack">
          {escaped && <Escape room={room} result={result} />}
          <Verdict room={room} result={told} aside={escaped} />
          {why && <p class="why">{why}</p>}
          <div class="asides">
            {!escaped && <YourShare room={room} result={result} />}
            <RaceAlongResult result={result} />
            <NewBest room={room} result={result} />
            {called.map(({ kind, text }) => (
              <p class={`callout ${kind}`}>{text}</p>
            ))}
          </div>
        </div>
        <RaceTimes room={room} result={result} {...useFolding(room.dealt.length, escaped)} />
      </Main>
      <footer class="foot">
        <News room={room} />
        <AfterResult room={room} result={result} />
        <Spectator room={room} />
        <ReactionBar />
      </footer>
    </>
  );
}

/**
 * Gives the result as this player should be `told` it, and `why` they lost, if they did.
 * `whySlowest` is for a loser whose tap was in time and was simply the slowest.
 */
export function useLoss(room: Room, result: Outcome, whySlowest = "") {
  const t = useWords();
  const grab = usePlayerStore((s) => s.guesses.grab);
  const frozen = usePlayerStore((s) => s.server.frozenInRace);
  // To the server they never joined the race, but they know that they did.
  const tooSlow = grab && result.reason === "no_grab" && result.loser === room.you;
  const told: Outcome = tooSlow ? { ...result, why: "slowest" } : result;
  return { told, why: explainLoss(t, room, result, grab, frozen) ?? whySlowest };
}

/** Taking part in one race ends a newcomer's hints. */
export function useLearning(room: Room, result: Outcome) {
  const { memory } = usePlayer();
  useEffect(() => {
    const time = result.times[room.you ?? ""];
    const tookPart = result.reason === "named" ? time !== undefined : time != null;
    if (tookPart) markLessonLearned(memory, room);
  }, []);
}

/** Someone who did not lose sees their own pig, and their own news, first. */
function Escape({ room, result }: RoomProps & { result: Outcome }) {
  const t = useWords();
  const { me } = room;
  const { first, four, points } = result;
  const own = first === room.you && four ? hadFour(t, room, first, four) : t("result.safe");
  return (
    <div class="verdict yours">
      <span class="face">
        <Pig
          pig={me?.pig ?? 0}
          coat={me?.coat}
          face={points[me?.id ?? ""] === 0 ? "rest" : "happy"}
        />
      </span>
      <h2>{pointsWon(t, room, result) || own}</h2>
      <ForYourTeam room={room} result={result} />
    </div>
  );
}

function ForYourTeam({ room, result }: RoomProps & { result: Outcome }) {
  const t = useWords();
  const team = teamOf(room, room.me);
  const count = result.points[room.you ?? ""];
  if (!team || !count) return null;
  return (
    <p>
      <Emblem team={team.team} /> {t("team.earned", { count, team: team.name })}
    </p>
  );
}

/** Says what a loser takes from the round: no points, or a head start. */
function YourShare({ room, result }: RoomProps & { result: Outcome }) {
  const t = useWords();
  const { me } = room;
  if (!me) return null;
  const grown = me.head_start_ms > (result.head_starts[me.id] ?? 0) && result.loser === me.id;
  const team = teamOf(room, me);
  const scoreless = team && me.id in result.points && t("team.nothing", { team: team.name });
  const text =
    grown && !result.final && !result.out
      ? t("score.head_start", { time: t.duration(me.head_start_ms) })
      : scoreless || pointsWon(t, room, result);
  return text && <p class="personal">{text}</p>;
}

/**
 * A result is up for seconds, so rows are folded away until the loser's needs no scrolling.
 * `escaped` is true if the player's own news is at the top, and must stay in sight.
 */
function useFolding(rows: number, escaped: boolean) {
  const { pane } = usePlayer();
  const [folded, setFolded] = useState(0);
  const [unfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => {
    const [loser, footer] = [".race .lost bdi", ".foot"].map((it) =>
      pane.content.querySelector<HTMLElement>(it),
    );
    if (!loser || !footer) return;
    // A pane may be turned, so its own offsets are used, and not where things are on the screen.
    let bottom = loser.offsetHeight + GAP_PX;
    for (
      let it: Element | null = loser;
      it instanceof HTMLElement && it !== pane.frame;
      it = it.offsetParent
    )
      bottom += it.offsetTop;
    const hiddenPx = bottom + footer.offsetHeight - pane.scroller.clientHeight;
    if (hiddenPx > 0 && folded < rows) setFolded(folded + 1);
    // On the smallest screens even a folded list is too long, so the page moves instead.
    else if (hiddenPx > 0 && !escaped) pane.scroller.scrollTo(0, hiddenPx);
  }, [folded]);
  return { folded: unfolded ? 0 : folded, unfold: () => setUnfolded(true) };
}

/**
 * Tells a loser who did tap why they still lost, and one who did not what they should have done.
 * Returns null if the times say it all.
 */
function explainLoss(
  t: Translator,
  room: Room,
  result: Outcome,
  grab: Guesses["grab"],
  frozen: boolean,
): string | null {
  const { loser, times, reactions, reason } = result;
  if (loser !== room.you || reason === "false_grab") return "";
  if (frozen) return t("why.frozen");
  if (!grab) return reason === "no_grab" ? t(`hint.watch.${raceOf(room).lesson(room)}`) : "";
  const { ms } = grab;
  const timed = reactions[loser];
  // A tap that missed the verdict may simply have been the slowest, and lag is then not to blame.
  const lagged =
    timed == null ? Object.values(times).some((other) => (other ?? 0) >= ms) : timed > ms + 1;
  if (lagged) return t("why.lag", { time: t.seconds(ms) });
  if (timed == null) return t("why.late", { time: t.seconds(ms) });
  // Where the slowest was saved by a head start, the verdict has said so.
  return result.saved.length > 0 ? "" : null;
}
