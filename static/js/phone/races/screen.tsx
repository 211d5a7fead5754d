// The race on the phones: everyone taps the middle of the table, and the next deal comes by itself.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/i18n.ts";
import { inHeat } from "../../core/party.ts";
import { hasSignalled, isFrozen, isRacing } from "../../core/round.ts";
import type { PageState, Result, Room } from "../../types";
import { ranksName } from "../../ui/table/card-names.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { twistOf } from "../../ui/twists/index.ts";
import { usePlayer, useStore } from "../../ui/use-player.ts";
import { useSecondsLeft } from "../../ui/use-seconds-left.ts";
import { lessonStep } from "../lessons/lesson.ts";
import { Pointer } from "../lessons/pointer.tsx";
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

function Feint({ room }: RoomProps) {
  const { moves } = usePlayer();
  const recharging = useStore((s) => s.server.feintReadyAt !== null);
  const feint = () => recharging || moves.feint();
  const key = useKeys()?.feint;
  useKey(key, feint);
  return (
    <button
      class="button feint"
      aria-keyshortcuts={key?.toUpperCase()}
      title={key?.toUpperCase()}
      aria-disabled={recharging}
      style={{ animationDuration: `${room.feint_every_ms}ms` }}
      {...onTouch(feint)}
    >
      {t("feint")}
    </button>
  );
}

function Prize({ room }: RoomProps) {
  const signals = useStore((s) => room.dealt.filter((id) => hasSignalled(s, id)).length);
  const feinter = useStore((s) => s.server.feints[0]?.player);
  const Prize = variantOf(room).Prize;
  return <Prize players={room.dealt.length} deal={room.deal} signals={signals} feinter={feinter} />;
}

/** This takes a tap even when the last spoon has gone, because that tap can still win. */
function Grab({ room }: RoomProps) {
  const { moves, rehearsing } = usePlayer();
  useLateTap(moves.grabLate);
  // Only in the lesson may anything point out a signal, to someone who has missed two.
  const shouldGrab = (s: PageState) =>
    lessonStep(s) === "four" || (!!rehearsing && !!lessonStep(s) && s.server.signalled.length > 1);
  return (
    <Target room={room} act={moves.grab} frozen={useStore(isFrozen)} testid="grab">
      <Pointer room={room} when={shouldGrab} />
    </Target>
  );
}

function GrabAlong({ room }: RoomProps) {
  const { moves, pane } = usePlayer();
  const frozen = useStore((s) => s.guesses.along.frozenUntil !== null);
  useLateTap(moves.tapAlong);
  // The race may end just before a watcher's tap, which must not press what comes next.
  useLayoutEffect(() => pane.shield.coverAll, []);
  return <Target room={room} act={moves.tapAlong} frozen={frozen} testid="grab-along" />;
}

function Target({
  room,
  act,
  frozen,
  testid,
  children,
}: RoomProps & {
  act: (touchedAt: number) => void;
  frozen: boolean;
  testid: string;
  children?: unknown;
}) {
  const { clock, hook } = usePlayer();
  // This player's own signal is drawn before the server has heard of it, and a neighbour sees that.
  const racing = useStore((s) => isRacing(s) || hasSignalled(s, room.you));
  useLayoutEffect(() => {
    if (racing) clock.start(room.deal ?? "");
  }, [racing]);
  const key = useKeys()?.signal;
  useKey(key, act);
  return (
    <button
      class={`grab ${frozen ? "frozen" : ""}`}
      data-testid={hook(testid)}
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
function briefing(room: Room) {
  const twist = twistOf(room);
  if (twist) return twist.line(twist.drawn);
  if (!inHeat(room) || room.round === 1) return t(`goal.${room.variant}`);
  return t(room.stakes.includes("double") ? "goal.heat.double" : "goal.heat");
}

function WhatComesNext({ room, result }: RoomProps & { result: Result }) {
  const count = useSecondsLeft() ?? 0;
  if (inHeat(room) && room.round_in_stage === room.rounds_per_heat && !room.paused) {
    return <small>{t("result.standings", { count })}</small>;
  }
  if (result.final) return <small>{t("result.final", { count })}</small>;
  return (
    <small>
      {room.rank_out && `${t("result.rank", { ranks: ranksName(room.rank_out) })} · `}
      {room.paused ? t("result.pausing") : t("result.next", { count })}
    </small>
  );
}
