// The race on the phones: everyone taps the middle of the table, and the next deal comes by itself.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { inHeat } from "../../core/party.js";
import { hasSignalled, isFrozen, isRacing } from "../../core/round.js";
import { html } from "../../ui/html.js";
import { ranksName } from "../../ui/table/card-names.js";
import { variantOf } from "../../ui/table/variants.js";
import { twistOf } from "../../ui/twists/index.js";
import { usePlayer, useStore } from "../../ui/use-player.js";
import { useSecondsLeft } from "../../ui/use-seconds-left.js";
import { lessonStep } from "../lessons/lesson.js";
import { Pointer } from "../lessons/pointer.js";
import { GoOn } from "../results/go-on.js";
import { useKey, useKeyLabel, useKeys } from "../table/keys.js";
import { onTouch } from "../table/touch.js";
import { useLateTap } from "./late-tap.js";
import { RaceAlongHint } from "./race-along.js";
import "./screen.css";

/** @import { PageState } from "../../types" */

/** @type {import("./index.js").RaceParts} */
export const SCREEN_RACE = {
  Middle: ({ room, dealtIn }) => html`<${dealtIn ? Grab : GrabAlong} room=${room} />`,
  HandButton: Feint,
  WatcherHint: RaceAlongHint,
  AfterResult: (props) => html`<${GoOn} room=${props.room}><${WhatComesNext} ...${props} /><//>`,
  briefing,
};

/** @param {RoomProps} props */
function Feint({ room }) {
  const { moves } = usePlayer();
  const recharging = useStore((s) => s.server.feintReadyAt !== null);
  const feint = () => recharging || moves.feint();
  const key = useKeys()?.feint;
  useKey(key, feint);
  return html`<button class="button feint" aria-keyshortcuts=${key?.toUpperCase()} title=${key?.toUpperCase()} aria-disabled=${recharging}
    style=${{ animationDuration: `${room.feint_every_ms}ms` }} ...${onTouch(feint)}>
    ${t("feint")}
  </button>`;
}

/** @param {RoomProps} props */
function Prize({ room }) {
  const signals = useStore((s) => room.dealt.filter((id) => hasSignalled(s, id)).length);
  const feinter = useStore((s) => s.server.feints[0]?.player);
  return html`<${variantOf(room).Prize} players=${room.dealt.length} deal=${room.deal} ...${{ signals, feinter }} />`;
}

/**
 * This takes a tap even when the last spoon has gone, because that tap can still win.
 * @param {RoomProps} props
 */
function Grab({ room }) {
  const { moves, rehearsing } = usePlayer();
  useLateTap(moves.grabLate);
  // Only in the lesson may anything point out a signal, to someone who has missed two.
  const shouldGrab = (/** @type {PageState} */ s) =>
    lessonStep(s) === "four" || (!!rehearsing && !!lessonStep(s) && s.server.signalled.length > 1);
  return html`<${Target} room=${room} act=${moves.grab} frozen=${useStore(isFrozen)} testid="grab">
    <${Pointer} room=${room} when=${shouldGrab} />
  <//>`;
}

/** @param {RoomProps} props */
function GrabAlong({ room }) {
  const { moves, pane } = usePlayer();
  const frozen = useStore((s) => s.guesses.along.frozenUntil !== null);
  useLateTap(moves.tapAlong);
  // The race may end just before a watcher's tap, which must not press what comes next.
  useLayoutEffect(() => pane.shield.coverAll, []);
  return html`<${Target} room=${room} act=${moves.tapAlong} frozen=${frozen} testid="grab-along" />`;
}

/**
 * @param {RoomProps & {act: (touchedAt: number) => void, frozen: boolean, testid: string,
 *   children?: unknown}} props
 */
function Target({ room, act, frozen, testid, children }) {
  const { clock, hook } = usePlayer();
  // This player's own signal is drawn before the server has heard of it, and a neighbour sees that.
  const racing = useStore((s) => isRacing(s) || hasSignalled(s, room.you));
  useLayoutEffect(() => {
    if (racing) clock.start(room.deal ?? "");
  }, [racing]);
  const key = useKeys()?.signal;
  useKey(key, act);
  return html`<button class="grab ${frozen ? "frozen" : ""}" data-testid=${hook(testid)} ...${onTouch(act)}
    aria-label=${t(`grab.${room.variant}`)} ...${useKeyLabel(key)}>
    <${Prize} room=${room} />${children}
  </button>`;
}

/**
 * A party's first round needs the aim of the game, and after that the points are the news.
 * @param {import("../../types").Room} room
 */
function briefing(room) {
  const twist = twistOf(room);
  if (twist) return twist.line(twist.drawn);
  if (!inHeat(room) || room.round === 1) return t(`goal.${room.variant}`);
  return t(room.stakes.includes("double") ? "goal.heat.double" : "goal.heat");
}

/** @param {RoomProps & {result: import("../../types").Result}} props */
function WhatComesNext({ room, result }) {
  const count = useSecondsLeft() ?? 0;
  if (inHeat(room) && room.round_in_stage === room.rounds_per_heat && !room.paused) {
    return html`<small>${t("result.standings", { count })}</small>`;
  }
  if (result.final) return html`<small>${t("result.final", { count })}</small>`;
  return html`<small>
    ${room.rank_out && `${t("result.rank", { ranks: ranksName(room.rank_out) })} · `}
    ${room.paused ? t("result.pausing") : t("result.next", { count })}
  </small>`;
}
