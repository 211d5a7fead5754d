// The table before, during and in a pause of a round: the ring above, your own corner below.

import { useEffect, useLayoutEffect } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { duration, t } from "../i18n.js";
import { lowerShield, shieldWholeScreen } from "../input/late-taps.js";
import { Hand } from "../parts/hand.js";
import { Hint } from "../parts/hint.js";
import { News } from "../parts/news.js";
import { ReactionBar } from "../parts/reactions.js";
import { Ring } from "../parts/ring.js";
import { useSecondsLeft } from "../parts/seconds-left.js";
import { Spectator } from "../parts/spectator.js";
import { WaitStatus, WayOn } from "../parts/wait.js";
import { raceOf } from "../races/index.js";
import { openSheet } from "../sheets/sheet.js";
import { Billing } from "../show/billing.js";
import { play } from "../sound.js";
import { may } from "../state/room.js";
import { wayOn } from "../waits.js";

/** @param {RoomProps} props */
export function Table({ room }) {
  const inRound = room.phase === "round";
  const dealtIn = inRound && room.dealt.includes(room.you ?? "");
  const Middle = inRound ? raceOf(room).Middle : Clock;
  const Corner = dealtIn ? Cards : inRound ? Watching : BetweenRounds;
  return html`<main class="table" onContextMenu=${(/** @type {Event} */ e) => e.preventDefault()}>
    <${Ring} room=${room} signalled=${inRound ? undefined : []}>
      <${Middle} key=${room.deal} room=${room} dealtIn=${dealtIn} />
    <//>
    <div class="corner ${dealtIn ? "" : "empty"}"><${Corner} key=${room.deal} room=${room} /></div>
  </main>`;
}

/** @param {RoomProps} props */
function Cards({ room }) {
  useLayoutEffect(() => {
    // Nothing may delay a move, but a move that comes too late must not press what comes next.
    lowerShield();
    return shieldWholeScreen;
  }, []);
  return html`<${Hand} room=${room} />
    <div class="under"><${Hint} room=${room} /><${raceOf(room).HandButton} room=${room} /></div>`;
}

/** @param {RoomProps} props */
function Watching({ room }) {
  const { WatcherHint } = raceOf(room);
  return html`${WatcherHint && html`<${WatcherHint} room=${room} />`}<${Spectator} room=${room} />`;
}

/** @param {RoomProps} props */
function Clock({ room }) {
  const left = useSecondsLeft();
  const counting = room.phase === "countdown" && room.waiting_for.length === 0 && !room.wait;
  useEffect(() => {
    if (counting && left) play("tick");
  }, [counting, left]);
  if (room.phase === "paused") return html`<h2>${t("paused")}</h2>`;
  if (counting) return html`<p class="countdown" key=${left} role="timer">${left}</p>`;
  return html`<h2>${t("countdown.waiting")}<small>${left && duration(left * 1000)}</small></h2>`;
}

/** @param {RoomProps} props */
function BetweenRounds({ room }) {
  // A round that was cut short at a real table may still have had its scramble.
  const namesLoser = may(room, "name_loser") && !room.result;
  return html`<${News} room=${room} />
    <${Billing} room=${room} />
    <${WaitStatus} room=${room} otherwise=${raceOf(room).briefing(room)} />
    <${wayOn(room) ? WayOn : Spectator} room=${room} />
    ${namesLoser && html`<button class="link" onClick=${() => openSheet({ name: "loser" })}>${t("real.name")}</button>`}
    <div class=${useSecondsLeft() === 1 ? "last-second" : ""}><${ReactionBar} /></div>`;
}
