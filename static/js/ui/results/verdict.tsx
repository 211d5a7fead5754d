// A round's result: who lost, their letters, and everyone's time.

import { inHeat } from "../../core/party.ts";
import { wasRaced } from "../../core/reveal.ts";
import { lettersTaken, nameOf, playerOf, playersOf } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Result, Room } from "../../types";
import { colourOf } from "../art/coats.ts";
import { Pig } from "../art/pig.ts";
import { Portrait } from "../people/portrait.tsx";
import { ranksName } from "../table/card-names.ts";
import { useWords } from "../use-words.ts";
import "./verdict.css";
import "./race-times.css";

const fourOf = (t: Translator, rank: string) => t("race.four", { ranks: ranksName(t, rank) });

export const hadFour = (t: Translator, room: Room, id: string | null, rank: string): string =>
  t(id === room.you ? "race.had.you" : "race.had", {
    name: nameOf(room, id),
    ranks: ranksName(t, rank),
  });

export function headline(t: Translator, room: Room, { loser, out }: Result): string {
  const player = playerOf(room, loser);
  const fate = inHeat(room) ? "last" : !out ? "letter" : room.for_letters ? "spelled" : "out";
  const who = loser === room.you ? "you" : "they";
  return t(`result.${fate}.${who}`, { name: player?.name ?? "", word: room.settings.word });
}

/** Tells a player in a heat what the round earned them. */
export function pointsWon(t: Translator, { you }: Room, { points, first }: Result): string {
  const count = points[you ?? ""];
  if (count === undefined) return "";
  if (count === 0) return t("score.none");
  return t(you === first ? "score.first" : "score.safe", { count });
}

export function margin(t: Translator, room: Room, result: Result): string {
  const { why, order, loser, first, four, times } = result;
  const gap = {
    name: nameOf(room, order[order.length - 2]),
    time: t.seconds(result.behind_ms ?? 0),
  };
  switch (why) {
    case "named":
      return four ? hadFour(t, room, first, four) : "";
    case "idle_longest":
      return t(loser === room.you ? "reason.no_grab.several.you" : "reason.no_grab.several", {
        count: order.filter((id) => times[id] === null).length,
        name: nameOf(room, loser),
      });
    case "others_helped":
      return t("race.saved", { names: t.shortList(result.saved.map((id) => nameOf(room, id))) });
    case "tie":
      return t("race.tie", gap);
    case "photo_finish":
      return t("race.close", gap);
    case "behind":
      return t("race.behind", gap);
    default:
      return t(`reason.${why}`);
  }
}

/** With `aside`, somebody else's news comes first, and the loser's face is left out. */
export function Verdict({ room, result, aside }: RoomProps & { result: Result; aside?: boolean }) {
  const t = useWords();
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
      <h2 class="clamped">{headline(t, room, result)}</h2>
      {taken > 0 && (
        <p class="letters" dir="auto" translate={false} role="img" aria-label={loser?.letters}>
          {letters}
        </p>
      )}
      <p class={`margin ${["tie", "photo_finish"].includes(result.why) ? "close" : ""} clamped`}>
        {margin(t, room, result)}
      </p>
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
  const t = useWords();
  const { times, reactions, first, four, loser, points } = result;
  const scored = Object.keys(points).length > 0;
  if (!wasRaced(result)) return null;
  const racers = playersOf(room, result.order);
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
        {!!ms && (
          <Bar ms={ms} counted={times[id] ?? ms} longest={longest} colour={colourOf(player)} />
        )}
        <span class={`time ${ms ? "" : "wide"}`}>
          {id === first && four ? fourOf(t, four) : ms === null ? t("race.none") : t.seconds(ms)}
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
export function Aid({ result: { helped, head_starts }, id }: { result: Result; id: string }) {
  const t = useWords();
  return (
    <>
      {helped.includes(id) && <small>{t("race.helped")}</small>}
      {id in head_starts && (
        <small>{t("race.head_start", { time: t.duration(head_starts[id]) })}</small>
      )}
    </>
  );
}

function Gain({ count, best }: { count: number | undefined; best: boolean }) {
  const t = useWords();
  if (!count) return <span />;
  return (
    <b class={`gain ${best ? "best" : ""}`} role="img" aria-label={t("score.points", { count })}>
      +{count}
    </b>
  );
}
