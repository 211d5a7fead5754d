// The race on the phones: everyone taps the middle of the table, and the next deal comes by itself.

import { useLayoutEffect } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { useKey } from "../input/keys.js";
import { shieldWholeScreen } from "../input/late-taps.js";
import { onTouch } from "../input/touch.js";
import { feint, grab } from "../moves.js";
import { ranksName } from "../parts/card.js";
import { useSecondsLeft } from "../parts/seconds-left.js";
import { inFinal, inHeat } from "../party/where.js";
import { startClock } from "../reaction-clock.js";
import { lessonStep } from "../show/lesson.js";
import { Pointer } from "../show/pointer.js";
import { RaceAlongHint, tapAlong } from "../show/race-along.js";
import { hasSignalled, isFrozen, isRacing } from "../state/round.js";
import { useStore } from "../state/store.js";
import { variantOf } from "../variants.js";

/** @import { PageState } from "../types" */

/** @type {import("./index.js").Race} */
export const SCREEN_RACE = {
  Middle: ({ room, dealtIn }) => html`<${dealtIn ? Grab : GrabAlong} room=${room} />`,
  HandButton: Feint,
  WatcherHint: RaceAlongHint,
  AfterResult,
  briefing,
  lesson: (room) => room.settings.variant,
  tvCaption: "tv.eyes",
  timed: true,
  usesSpaceBar: true,
};

/** @param {RoomProps} props */
function Feint({ room }) {
  const recharging = useStore((s) => s.server.feintReadyAt !== null);
  return html`<button class="button feint" aria-disabled=${recharging}
    style=${{ animationDuration: `${room.feint_every_ms}ms` }} ...${onTouch(() => recharging || feint())}>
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
 * This takes a tap even when the last spoon has gone, because that tap can still win (rule 18).
 * @param {RoomProps} props
 */
function Grab({ room }) {
  const holdsTheFour = (/** @type {PageState} */ s) => lessonStep(s) === "four";
  return html`<${Target} room=${room} act=${grab} frozen=${useStore(isFrozen)} testid="grab">
    <${Pointer} room=${room} when=${holdsTheFour} />
  <//>`;
}

/** @param {RoomProps} props */
function GrabAlong({ room }) {
  const frozen = useStore((s) => s.guesses.along.frozenUntil !== null);
  // The race may end just before a watcher's tap, which must not press what comes next.
  useLayoutEffect(() => shieldWholeScreen, []);
  return html`<${Target} room=${room} act=${tapAlong} frozen=${frozen} testid="grab-along" />`;
}

/**
 * @param {RoomProps & {act: (touchedAt: number) => void, frozen: boolean, testid: string,
 *   children?: unknown}} props
 */
function Target({ room, act, frozen, testid, children }) {
  const racing = useStore(isRacing);
  useLayoutEffect(() => {
    if (racing) startClock(room.deal ?? "");
  }, [racing]);
  useKey(" ", act);
  return html`<button class="grab ${frozen ? "frozen" : ""}" data-testid=${testid} ...${onTouch(act)}
    aria-label=${t(`grab.${room.settings.variant}`)} aria-keyshortcuts="Space">
    <${Prize} room=${room} />${children}
  </button>`;
}

/**
 * A party's first round needs the aim of the game, and after that the points are the news.
 * @param {import("../types").Room} room
 */
function briefing(room) {
  if (inFinal(room)) return t("goal.final");
  if (!inHeat(room) || room.round === 1) return t(`goal.${room.settings.variant}`);
  return t(room.stakes.includes("double") ? "goal.heat.double" : "goal.heat");
}

/** @param {RoomProps & {result: import("../types").Result}} props */
function AfterResult({ room, result }) {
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
