import { useRef, useState } from "preact/hooks";
import { nameOf } from "../../core/room.ts";
import { Named } from "../../ui/people/portrait.tsx";
import { Card } from "../../ui/table/card.tsx";
import { cardName } from "../../ui/table/card-names.ts";
import { twistOf } from "../../ui/twists/index.ts";
import { useTestIds } from "../../ui/use-viewer.ts";
import { useWords } from "../../ui/use-words.ts";
import { lessonStep, oddOneOut } from "../lessons/lesson.ts";
import { Pointer } from "../lessons/pointer.tsx";
import { holdsFour, myCards, myPile, passable } from "../player/round.ts";
import type { PlayerState } from "../player/state.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { play } from "../sound.ts";
import { useKey, useKeyLabel, useKeys } from "./keys.ts";
import { onTouch } from "./touch.ts";
import "./hand.css";

// A tap this soon after a card arrived was meant for the one before.
const FRESH_MS = 120;
// Taps this close together are one nervous tap, but only for so long.
const BURST_GAP_MS = 200;
const BURST_MS = 700;

export function Hand({ room }: RoomProps) {
  const t = useWords();
  const four = usePlayerStore(holdsFour);
  const { dealt, you } = room;
  const neighbour = (by: number) => ({
    name: nameOf(room, dealt[(dealt.indexOf(you ?? "") + by + dealt.length) % dealt.length]),
  });
  return (
    <>
      <p class="neighbours">
        <span>
          <Named write={(name: string) => t("hand.to", { name })} {...neighbour(1)} />
        </span>
        <span>
          <Named write={(name: string) => t("hand.from", { name })} {...neighbour(-1)} />
        </span>
        <PileCount />
      </p>
      <div class={`hand ${four ? "four" : ""}`} role="group" aria-label={t("hand")}>
        {[0, 1, 2, 3].map((slot) => (
          <Slot room={room} slot={slot} />
        ))}
      </div>
    </>
  );
}

function PileCount() {
  const t = useWords();
  const count = usePlayerStore(myPile);
  return (
    <b class={`count ${count ? "" : "none"}`} role="img" aria-label={t("hand.pile", { count })}>
      {count}
    </b>
  );
}

function Slot({ room, slot }: RoomProps & { slot: number }) {
  const t = useWords();
  const { getState, moves } = usePlayer();
  const testId = useTestIds();
  const card = usePlayerStore((s) => myCards(s)[slot]);
  const pictures = usePlayerStore((s) => s.screen.pictures);
  const twist = twistOf(room);
  const isPrized = (card: string) => !!twist?.prizes?.(twist.drawn, card);
  const look = (card: string) => ({ card, pictures, prized: isPrized(card) });
  const [pilePasses, setPilePasses] = useState(0);
  const past = useRef({
    card,
    arrivedAt: 0,
    tappedAt: -Infinity,
    passedAt: -Infinity,
    gone: "",
    departures: 0,
  }).current;
  if (card !== past.card) {
    if (past.card) Object.assign(past, { gone: past.card, departures: past.departures + 1 });
    past.card = card;
    past.arrivedAt = performance.now();
  }

  const tap = (at: number) => {
    const burst = at - past.tappedAt < BURST_GAP_MS && at - past.passedAt < BURST_MS;
    past.tappedAt = at;
    const what = passable(getState());
    if (!what || !card || burst || at - past.arrivedAt < FRESH_MS) return;
    past.passedAt = at;
    play("pass");
    if (what === "card") return moves.pass(card);
    moves.passFromPile();
    setPilePasses(pilePasses + 1);
  };
  const key = useKeys()?.cards[slot];
  useKey(key, tap);
  const bestToPass = (s: PlayerState) => lessonStep(s) === "pass" && oddOneOut(myCards(s)) === slot;

  return (
    <button
      class="slot"
      {...useKeyLabel(key)}
      {...onTouch(tap)}
      aria-label={
        card
          ? isPrized(card)
            ? t("card.prized", { card: cardName(t, card) })
            : cardName(t, card)
          : t("hand.empty")
      }
      data-testid={card ? testId("card") : null}
      data-card={testId(card)}
    >
      {card && <Card key={card} {...look(card)} motion={past.gone ? "arriving" : "dealt"} />}
      {past.gone && <Card key={past.departures} {...look(past.gone)} motion="leaving" />}
      {pilePasses > 0 && <span key={-pilePasses} class="card back leaving" />}
      <Pointer room={room} when={bestToPass} />
    </button>
  );
}
