// A wordless loop that teaches the game while people join.

import { useEffect, useState } from "preact/hooks";
import { isParty } from "../core/party.ts";
import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { PointingHand } from "../ui/art/pictures.tsx";
import { Pig } from "../ui/art/pig.ts";
import { Card } from "../ui/table/card.tsx";
import { variantOf } from "../ui/table/variants.tsx";
import { useWords } from "../ui/use-words.ts";
import "./demo.css";

interface Frame {
  /** This belongs to the pig at the bottom. */
  hand: string[];
  /** This is the slot that the finger taps, or the middle. */
  points?: number | "prize";
  /** This is the slot that has just been passed from. */
  passed?: number;
  /** This counts those who have signalled. */
  signals?: number;
  end?: "last" | "score";
}

const FRAME_MS = 1250;
const HANDS = ["7S 2D 7H 4C", "7S 7D 7H 4C", "7S 7D 7H 3S", "7S 7D 7H 7C"].map((it) =>
  it.split(" "),
);
const FOUR = HANDS[3];

const FRAMES: Frame[] = [
  { hand: HANDS[0] },
  ...[1, 3, 3].flatMap((slot, turn) => [
    { hand: HANDS[turn], points: slot },
    { hand: HANDS[turn + 1], passed: slot },
  ]),
  { hand: FOUR },
  { hand: FOUR, points: "prize" },
  ...[1, 2, 3].map((signals) => ({ hand: FOUR, signals })),
  ...(["last", "score", "score", "score"] as const).map((end) => ({
    hand: FOUR,
    signals: 3,
    end,
  })),
];
// These are clockwise from the bottom, which is the way that cards go. The third is the slowest.
const SEATS = [
  { pig: 0, signals: 1 },
  { pig: 2, signals: 3 },
  { pig: 8, signals: Infinity },
  { pig: 4, signals: 2 },
];

const Finger = () => (
  <span class="finger">
    <PointingHand />
  </span>
);

export function Demo({ room }: RoomProps) {
  const t = useWords();
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  const at = tick % FRAMES.length;
  const { hand, points, passed, signals = 0, end } = FRAMES[at];
  const { Prize, Token, signalFace } = variantOf(room);

  const seats = SEATS.map((seat, i) => {
    const signalled = seat.signals <= signals;
    const face = signalled ? signalFace : end ? "sad" : "rest";
    const score = end === "score" && scoreOf(t, room, i === 0, !signalled);
    return (
      <div class={`actor at-${i} ${face}`}>
        <span class="face">
          <Pig pig={seat.pig} face={face} />
        </span>
        {signalled && Token && (
          <span class="held">
            <Token />
          </span>
        )}
        {score && <b class={signalled ? "" : "lost"}>{score}</b>}
        {passed !== undefined && <i key={at} />}
      </div>
    );
  });
  const cards = hand.map((card, slot) => (
    <span class="demo-slot">
      <Card key={card} card={card} motion={slot === passed ? "arriving" : "dealt"} />
      {slot === passed && <Card key={at} card={FRAMES[at - 1].hand[slot]} motion="leaving" />}
      {slot === points && <Finger />}
    </span>
  ));
  return (
    <div
      class="demo"
      role="img"
      aria-label={`${t("hint.pass")} ${t(`goal.${room.settings.variant}`)}`}
    >
      <div class="demo-table">
        <div class="demo-middle">
          <Prize players={SEATS.length} signals={signals} deal="" />
          {points === "prize" && <Finger />}
        </div>
        {seats}
      </div>
      <div class={`demo-hand ${hand === FOUR ? "four" : ""}`}>{cards}</div>
    </div>
  );
}

function scoreOf(t: Translator, room: Room, first: boolean, last: boolean): string | false {
  if (!isParty(room)) return last && (room.spelling[0] ?? "✕");
  return last ? "0" : t("tv.gained", { count: first ? room.points_for_first : 1 });
}
