// The line under the hand. Nothing in it may change because someone else signalled.

import { useEffect, useState } from "preact/hooks";
import { inHeat } from "../../core/party.ts";
import { nameOf } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { raceOf } from "../../ui/table/races.ts";
import { useTestIds } from "../../ui/use-viewer.ts";
import { useWords } from "../../ui/use-words.ts";
import { hasSignalled, holdsFour, isFrozen, tapPasses } from "../player/round.ts";
import type { PlayerState } from "../player/state.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { hasLearned, lessonStep } from "./lesson.ts";
import "./hint.css";

const SLOW_MS = 3000;

export function Hint({ room }: RoomProps) {
  const t = useWords();
  const { memory } = usePlayer();
  const testId = useTestIds();
  const slowSeat = useSlowSeat();
  // At a real table, whoever has stopped passing may be reaching for a spoon.
  const slowPlayer = raceOf(room).timed ? room.dealt[slowSeat] : undefined;
  const [learned] = useState(() => hasLearned(memory, room));
  const advice = usePlayerStore((s) => {
    if (isFrozen(s)) return t("hint.frozen");
    if (tapPasses(s) === "pile" && !s.guesses.handedOn) return t("hint.hand_on");
    if (s.server.hand?.passed_for && !learned && !holdsFour(s)) return t("hint.passed_for");
    if (room.lost_while_away && !holdsFour(s)) return t("news.lost_while_away");
    return learned ? "" : lesson(t, s, room);
  });
  const yourFault = usePlayerStore((s) => slowPlayer === room.you && !hasSignalled(s, room.you));
  const blamed = slowPlayer && slowPlayer !== room.you;
  const blame = blamed ? t("hint.slow.they", { name: nameOf(room, slowPlayer) }) : "";
  const side = usePlayerStore((it) => sideOfTheKeyboard(t, it));
  const text = advice || (yourFault ? t("hint.slow.you") : blame) || side;
  return (
    <p class={`hint ${advice || yourFault ? "urgent" : ""}`} data-testid={testId("hint")}>
      {text}
    </p>
  );
}

function sideOfTheKeyboard(t: Translator, { screen: { keyboard, device } }: PlayerState) {
  if (!keyboard || !device.shared || !device.keys) return "";
  const { cards, signal } = device.keys;
  return t("hint.side", { cards: [...cards].join(" "), signal: signal.toUpperCase() });
}

/** Says what a player in their first round needs to know now. */
function lesson(t: Translator, state: PlayerState, room: Room): string {
  const keyboard = state.screen.keyboard && !state.screen.device.shared;
  const side = sideOfTheKeyboard(t, state);
  const race = raceOf(room);
  const step = lessonStep(state);
  if (!step) return "";
  if (step === "pass" && side) return side;
  if (step === "pass" && inHeat(room)) return t(keyboard ? "hint.party.keys" : "hint.party");
  if (step === "pass") return t(keyboard ? "hint.pass.keys" : "hint.pass");
  const hint = t(`hint.${step}.${race.lesson(room)}`);
  return keyboard && race.usesSpaceBar ? t("hint.space", { hint }) : hint;
}

/** Returns the place in `dealt` of whoever has sat longest on a full hand while others wait, or -1. */
function useSlowSeat() {
  const { getState } = usePlayer();
  const [slowSeat, setSlowSeat] = useState(-1);
  useEffect(() => {
    const seats: { passes: number; since: number }[] = [];
    let lastPassed: string | null = null;
    const timer = setInterval(() => {
      const {
        server: { table, signalled, link },
        guesses,
      } = getState();
      // A phone that hears nothing cannot tell who is slow, and an unanswered pass is a sign of that.
      if (!table || link !== "online" || (guesses.passed && guesses.passed === lastPassed)) {
        seats.length = 0;
        return setSlowSeat(-1);
      }
      lastPassed = guesses.passed;
      const now = performance.now();
      table.passes.forEach((passes, i) => {
        if (passes !== seats[i]?.passes || table.held[i] < 4) seats[i] = { passes, since: now };
      });
      const since = Math.min(...seats.map((seat) => seat.since));
      const stuck = now - since > SLOW_MS && table.held.some((held) => held < 4);
      // A player who has signalled may stop passing, and naming them would give it away. So would
      // a name that stayed up while that player's cards moved.
      if (signalled.length > 0) setSlowSeat((i) => (now - seats[i]?.since > SLOW_MS ? i : -1));
      else setSlowSeat(stuck ? seats.findIndex((seat) => seat.since === since) : -1);
    }, 500);
    return () => clearInterval(timer);
  }, []);
  return slowSeat;
}
