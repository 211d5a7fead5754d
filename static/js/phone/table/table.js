// The table before, during and in a pause of a round: the ring above, your own corner below.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { duration, t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { ReactionBar } from "../../ui/reactions.js";
import { News } from "../../ui/status/news.js";
import { WaitStatus, WayOn } from "../../ui/status/wait.js";
import { wayOn } from "../../ui/status/waits.js";
import { Ring } from "../../ui/table/ring.js";
import { TwistCard, useAnnouncing } from "../../ui/twists/announce.js";
import { usePlayer } from "../../ui/use-player.js";
import { useSecondsLeft } from "../../ui/use-seconds-left.js";
import { Hint } from "../lessons/hint.js";
import { Main } from "../main-part.js";
import { partsOfRace } from "../races/index.js";
import { play } from "../sound.js";
import { Spectator } from "../spectator.js";
import { Hand } from "./hand.js";
import { RoundIntro } from "./round-intro.js";
import "./table.css";

/** @param {RoomProps} props */
export function Table({ room }) {
  const inRound = room.phase === "round";
  const dealtIn = inRound && room.dealt.includes(room.you ?? "");
  const Middle = inRound ? partsOfRace(room).Middle : Clock;
  const Corner = dealtIn ? Cards : inRound ? Watching : BetweenRounds;
  const ring = html`<${Ring} room=${room} signalled=${inRound ? undefined : []}>
    <${Middle} key=${room.deal} room=${room} dealtIn=${dealtIn} />
  <//>`;
  return html`<${Main} class="table" onContextMenu=${(/** @type {Event} */ e) => e.preventDefault()}>
    <${TwistThenRing} room=${room}>${ring}<//>
    <div class="corner ${dealtIn ? "" : "empty"}"><${Corner} key=${room.deal} room=${room} /></div>
  <//>`;
}

/** @param {RoomProps & {children: unknown}} props */
const TwistThenRing = ({ room, children }) =>
  useAnnouncing(room) ? html`<${TwistCard} room=${room} />` : children;

/** @param {RoomProps} props */
function Cards({ room }) {
  const { pane } = usePlayer();
  useLayoutEffect(() => {
    // Nothing may delay a move, but a move that comes too late must not press what comes next.
    pane.shield.lower();
    return pane.shield.coverAll;
  }, []);
  return html`<${Hand} room=${room} />
    <div class="under"><${Hint} room=${room} /><${partsOfRace(room).HandButton} room=${room} /></div>`;
}

/** @param {RoomProps} props */
function Watching({ room }) {
  const { WatcherHint } = partsOfRace(room);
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
  const { openSheet } = usePlayer();
  // A round that was cut short at a real table may still have had its scramble.
  const namesLoser = may(room, "name_loser") && !room.result;
  return html`<${News} room=${room} />
    <${RoundIntro} room=${room} />
    <${WaitStatus} room=${room} otherwise=${useAnnouncing(room) ? "" : partsOfRace(room).briefing(room)} />
    <${wayOn(room) ? WayOn : Spectator} room=${room} />
    ${namesLoser && html`<button class="link" onClick=${() => openSheet({ name: "loser" })}>${t("real.name")}</button>`}
    <div class=${useSecondsLeft() === 1 ? "last-second" : ""}><${ReactionBar} /></div>`;
}
