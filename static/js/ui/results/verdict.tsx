// A round's result: who lost, their letters, and everyone's time.

import { duration, seconds, shortList, t } from "../../core/i18n.ts";
import { inHeat } from "../../core/party.ts";
import { wasRaced } from "../../core/reveal.ts";
import { lettersTaken, nameOf, playerOf, playersOf } from "../../core/room.ts";
import type { Player, Result, Room } from "../../types";
import { colourOf } from "../art/coats.ts";
import { Pig } from "../art/pig.ts";
import { Portrait } from "../people/portrait.tsx";
import { ranksName } from "../table/card-names.ts";
import "./verdict.css";
import "./race-times.css";

const isPhotoFinish = ({ highlights }: Result) =>
  highlights.some((it) => it.highlight === "photo_finish");

const fourOf = (rank: string) => t("race.four", { ranks: ranksName(rank) });

export const hadFour = (room: Room, id: string | null, rank: string): string =>
  t(id === room.you ? "race.had.you" : "race.had", {
    name: nameOf(room, id),
    ranks: ranksName(rank),
  });

/** Lists those in the race, from whoever had the four to the loser. */
export function finishingOrder(room: Room, { first, loser, times }: Result): Player[] {
  const order = (id: string) => (id === loser ? 2e6 : id === first ? -1e6 : (times[id] ?? 1e6));
  const raced = room.dealt.filter((id) => id in times);
  return playersOf(room, raced).sort((a, b) => order(a.id) - order(b.id));
}

export function headline(room: Room, { loser, out }: Result): string {
  const player = playerOf(room, loser);
  const fate = inHeat(room) ? "last" : !out ? "letter" : room.for_letters ? "spelled" : "out";
  const who = loser === room.you ? "you" : "they";
  return t(`result.${fate}.${who}`, { name: player?.name ?? "", word: room.settings.word });
}

/** Tells a player in a heat what the round earned them. */
export function pointsWon({ you }: Room, { points, first }: Result): string {
  const count = points[you ?? ""];
  if (count === undefined) return "";
  if (count === 0) return t("score.none");
  return t(you === first ? "score.first" : "score.safe", { count });
}

const wasAided = ({ helped, head_starts }: Result, id: string): boolean =>
  helped.includes(id) || id in head_starts;

/**
 * Lists those who were really slower than the loser, and are safe thanks to a head start or help.
 */
export function savedByAid(room: Room, result: Result): Player[] {
  const { reason, first, loser, reactions } = result;
  const slower = (id: string) => (reactions[id] ?? 0) > (reactions[loser] ?? 0);
  if (reason !== "slowest") return [];
  return finishingOrder(room, result).filter(
    ({ id }) => id !== first && wasAided(result, id) && slower(id),
  );
}

export function margin(room: Room, result: Result): string {
  const { reason, loser, times, reactions, first, four } = result;
  if (reason === "named") {
    return four ? hadFour(room, first, four) : "";
  }
  const racers = finishingOrder(room, result);
  const ahead = racers[racers.length - 2];
  const missed = racers.filter(({ id }) => times[id] === null).length;
  if (reason === "no_grab" && missed > 1) {
    const key = loser === room.you ? "reason.no_grab.several.you" : "reason.no_grab.several";
    return t(key, { count: missed, name: nameOf(room, loser) });
  }
  const saved = savedByAid(room, result).map(({ name }) => name);
  if (saved.length > 0) return t("race.saved", { names: shortList(saved) });
  // Head starts can bring several counts down to 0, and the screen cannot show what lay between.
  if (reason !== "slowest" || !ahead || !times[loser]) return t(`reason.${reason}`);
  const gap = (of: Result["times"]) => Math.round((of[loser] ?? 0) - (of[ahead.id] ?? 0));
  const ms = gap(times);
  // A margin that is not the gap between the two times on show would look like a mistake.
  if (ms !== gap(reactions)) return t("reason.slowest");
  if (ms <= 0) return t("race.tie", { name: ahead.name });
  if (isPhotoFinish(result)) return t("race.close", { ms, name: ahead.name });
  return t("race.behind", { time: seconds(ms), name: ahead.name });
}

/** With `aside`, somebody else's news comes first, and the loser's face is left out. */
export function Verdict({ room, result, aside }: RoomProps & { result: Result; aside?: boolean }) {
  const loser = playerOf(room, result.loser);
  const taken = loser ? lettersTaken(room, loser).length : 0;
  const letters = room.spelling.map((letter, i) => (
    <b class={i < taken - 1 ? "had" : i < taken ? "had stamp" : ""}>{i < taken && letter}</b>
  ));
  return (
    <div class={`verdict ${aside ? "aside" : ""}`} key={result.loser}>
      {!aside && (
        <span class="face">
          <Pig pig={loser?.pig ?? 0} coat={loser?.coat} face="sad" />
        </span>
      )}
      <h2>{headline(room, result)}</h2>
      {taken > 0 && (
        <p class="letters" dir="auto" translate={false} role="img" aria-label={loser?.letters}>
          {letters}
        </p>
      )}
      <p class={`margin ${isPhotoFinish(result) ? "close" : ""}`}>{margin(room, result)}</p>
    </div>
  );
}

/**
 * Up to `folded` rows give way to a button. The first's, the loser's and your own always stay.
 */
export function RaceTimes({
  room,
  result,
  folded = 0,
  unfold,
}: RoomProps & { result: Result; folded?: number; unfold?: () => void }) {
  const { times, reactions, first, four, loser, points } = result;
  const scored = Object.keys(points).length > 0;
  if (!wasRaced(result)) return null;
  const racers = finishingOrder(room, result);
  const longest = Math.max(1, ...racers.map(({ id }) => reactions[id] ?? 0));
  const spare = racers.filter(({ id }) => ![first, loser, room.you].includes(id)).slice(0, folded);
  // The button is as tall as two rows, so folding fewer than three would gain nothing.
  const hidden = spare.length > 2 ? spare : [];
  const rows = racers.map((player) => {
    if (player === hidden[0]) {
      return (
        <li>
          <button class="link" onClick={unfold}>
            {t("show_more", { count: hidden.length })}
          </button>
        </li>
      );
    }
    if (hidden.includes(player)) return null;
    const { id, filler } = player;
    const ms = id === first ? 0 : reactions[id];
    return (
      <li class={`${id === loser ? "lost" : ""} ${id === room.you ? "you" : ""}`}>
        <Portrait player={player} face={id === loser ? "sad" : "rest"} />
        {!!ms && <Bar ms={ms} counted={times[id]} longest={longest} colour={colourOf(player)} />}
        <span class={`time ${ms ? "" : "wide"}`}>
          {id === first && four ? fourOf(four) : ms === null ? t("race.none") : seconds(ms)}
          <Aid result={result} id={id} />
          {filler && <small>{t("race.filler")}</small>}
        </span>
        {scored && <Gain count={filler ? 0 : points[id]} best={id === first} />}
      </li>
    );
  });
  return (
    <ol class={`race panel ${rows.length > 8 ? "crowded" : ""} ${scored ? "scored" : ""}`}>
      {rows}
    </ol>
  );
}

/** The bar is as long as the real time, and hollow where a head start took some of it off. */
const Bar = ({
  ms,
  counted,
  longest,
  colour,
}: {
  ms: number;
  counted: number;
  longest: number;
  colour: string;
}) => (
  <span class="bar">
    <i style={{ width: `${(100 * ms) / longest}%`, color: colour }}>
      <i style={{ width: `${(100 * counted) / ms}%` }} />
    </i>
  </span>
);

/** Says what was taken off someone's time. */
export const Aid = ({ result: { helped, head_starts }, id }: { result: Result; id: string }) => (
  <>
    {helped.includes(id) && <small>{t("race.helped")}</small>}
    {id in head_starts && (
      <small>{t("race.head_start", { time: duration(head_starts[id]) })}</small>
    )}
  </>
);

function Gain({ count, best }: { count: number | undefined; best: boolean }) {
  if (!count) return <span />;
  return (
    <b class={`gain ${best ? "best" : ""}`} role="img" aria-label={t("score.points", { count })}>
      +{count}
    </b>
  );
}
