// The race on the phones: everyone taps the middle of the table, and the next deal comes by itself.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { inHeat } from "../../core/party.ts";
import type { Translator } from "../../core/translator.ts";
import type { Result, Room } from "../../types";
import { ranksName } from "../../ui/table/card-names.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { twistOf } from "../../ui/twists/index.ts";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { useTestIds } from "../../ui/use-viewer.ts";
import { useWords } from "../../ui/use-words.ts";
import { lessonStep } from "../lessons/lesson.ts";
import { Pointer } from "../lessons/pointer.tsx";
import { hasSignalled, isFrozen, isRacing } from "../player/round.ts";
import type { PlayerState } from "../player/state.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { GoOn } from "../results/go-on.tsx";
import { useKey, useKeyLabel, useKeys } from "../table/keys.ts";
import { onTouch } from "../table/touch.ts";
import type { RaceParts } from "./index.ts";
import { useLateTap } from "./late-tap.ts";
import { RaceAlongHint } from "./race-along.tsx";
import "./screen.css";

export const SCREEN_RACE: RaceParts = {
  Middle: ({ room, dealtIn }) => (dealtIn ? <Grab room={room} /> : <GrabAlong room={room} />),
  HandButton: Feint,
  WatcherHint: RaceAlongHint,
  AfterResult: (props) => (
    <GoOn room={props.room}>
      <WhatComesNext {...props} />
    </GoOn>
  ),
  briefing,
};

// The next feint may reach the server sooner than the last one did.
const RECHARGE_MARGIN_MS = 200;

export function Feint({ room }: RoomProps) {
  const t = useWords();
  const { moves } = usePlayer();
  // It goes by this player's taps, because a ghost can make their pig feint too.
  const [recharging, setRecharging] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRecharging(false), room.feint_every_ms + RECHARGE_MARGIN_MS);
    return () => clearTimeout(timer);
  }, [recharging]);
  const feint = () => recharging || setRecharging(moves.feint());
  const key = useKeys()?.feint;
  useKey(key, feint);
  return (
    <button
      class="button feint"
      {...useKeyLabel(key)}
      aria-label={t("feint")}
      aria-disabled={recharging}
      style={{ animationDuration: `${room.feint_every_ms}ms` }}
      {...onTouch(feint)}
    >
      {t("feint")}
    </button>
  );
}

function Prize({ room }: RoomProps) {
  const signals = usePlayerStore((s) => room.dealt.filter((id) => hasSignalled(s, id)).length);
  const feinter = usePlayerStore((s) => s.server.feints[0]?.player);
  const Prize = variantOf(room).Prize;
  return (
    <Prize players={room.dealt.length} deal={room.deal ?? ""} signals={signals} feinter={feinter} />
  );
}

/** This takes a tap even when the last spoon has gone, because that tap can still win. */
function Grab({ room }: RoomProps) {
  const { moves, rehearsing } = usePlayer();
  // Only in the lesson may anything point out a signal, to someone who has missed two.
  const shouldGrab = (s: PlayerState) =>
    lessonStep(s) === "four" || (!!rehearsing && !!lessonStep(s) && s.server.signalled.length > 1);
  return (
    <Target
      room={room}
      act={moves.grab}
      actLate={moves.grabLate}
      frozen={usePlayerStore(isFrozen)}
      testid="grab"
    >
      <Pointer room={room} when={shouldGrab} />
    </Target>
  );
}

function GrabAlong({ room }: RoomProps) {
  const { moves, pane } = usePlayer();
  const frozen = usePlayerStore((s) => s.guesses.along.frozenUntil !== null);
  // The race may end just before a watcher's tap, which must not press what comes next.
  useLayoutEffect(() => pane.shield.coverAll, []);
  return (
    <Target
      room={room}
      act={moves.tapAlong}
      actLate={moves.tapAlong}
      frozen={frozen}
      testid="grab-along"
    />
  );
}

function Target({
  room,
  act,
  actLate,
  frozen,
  testid,
  children,
}: RoomProps & {
  act: (touchedAt: number) => void;
  actLate: (touchedAt: number) => void;
  frozen: boolean;
  testid: string;
  children?: ComponentChildren;
}) {
  const t = useWords();
  const { clock } = usePlayer();
  const testId = useTestIds();
  const racing = usePlayerStore(isRacing);
  const reaching = usePlayerStore((s) => !!s.guesses.grab?.pending);
  useLayoutEffect(() => {
    if (racing) clock.start(room.deal ?? "");
    else if (reaching) clock.startOnAGuess(room.deal ?? "");
  }, [racing, reaching]);
  const key = useKeys()?.signal;
  useKey(key, act);
  const button = useRef<HTMLButtonElement>(null);
  useLateTap(button, actLate);
  return (
    <button
      ref={button}
      class={`grab ${frozen ? "frozen" : ""}`}
      data-testid={testId(testid)}
      {...onTouch(act)}
      aria-label={t(`grab.${room.variant}`)}
      {...useKeyLabel(key)}
    >
      <Prize room={room} />
      {children}
    </button>
  );
}

/** A party's first round needs the aim of the game, and after that the points are the news. */
function briefing(t: Translator, room: Room) {
  const twist = twistOf(room);
  if (twist) return twist.sentence(t, twist.drawn);
  if (!inHeat(room) || room.round === 1) return t(`goal.${room.variant}`);
  return t(room.stakes.includes("double") ? "goal.heat.double" : "goal.heat");
}

function WhatComesNext({ room, result }: RoomProps & { result: Result }) {
  const t = useWords();
  const count = useSecondsLeft() ?? 0;
  if (inHeat(room) && room.round_in_stage === room.rounds_per_heat && !room.paused) {
    return <small>{t("result.standings", { count })}</small>;
  }
  if (result.final) return <small>{t("result.final", { count })}</small>;
  return (
    <small>
      {room.rank_out && `${t("result.rank", { ranks: ranksName(t, room.rank_out) })} · `}
      {room.paused ? t("result.pausing") : t("result.next", { count })}
    </small>
  );
}
