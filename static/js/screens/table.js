// The table before, during and in a pause of a round: the ring above, your own corner below.
import { useEffect, useLayoutEffect } from "../../vendor/hooks.js";
import { Mouth, Snout, Spoon } from "../art/things.js";
import { some, t } from "../catalogue.js";
import { html } from "../html.js";
import { ignoreLateTaps, onTouch, useKey } from "../input.js";
import { feint, grab, holdsFour } from "../moves.js";
import { Aside } from "../parts/aside.js";
import { Ask } from "../parts/controls.js";
import { Hand } from "../parts/hand.js";
import { Hint } from "../parts/hint.js";
import { ReactionBar } from "../parts/reactions.js";
import { Ring } from "../parts/ring.js";
import { play } from "../sound.js";
import { isHost, nameOf, useSecondsLeft, useStore } from "../state.js";
import { startClock } from "../timing.js";

/** @param {RoomProps} props */
export function Table({ room }) {
  const round = room.phase === "round";
  const dealtIn = round && room.dealt.includes(room.you ?? "");
  const real = room.settings.race === "table";
  const Middle = !round ? Clock : real ? RealTable : dealtIn ? Grab : Prize;
  const Corner = dealtIn ? Cards : round ? Aside : Break;
  return html`<main class="table" onContextMenu=${(/** @type {Event} */ e) => e.preventDefault()}>
    <${Ring} room=${room} signalled=${round ? undefined : []}><${Middle} key=${room.deal} room=${room} /><//>
    <div class="corner ${dealtIn ? "" : "empty"}"><${Corner} key=${room.deal} room=${room} /></div>
  </main>`;
}

const RealTable = () => html`<p>${t("real.middle")}</p>`;

/**
 * The spoons that are left, the snout or the mouth.
 * @param {RoomProps} props
 */
function Prize({ room }) {
  const taken = useStore(
    (s) => new Set([...s.signalled, ...(s.grab?.counts ? [room.you] : [])]).size,
  );
  const nudged = useStore((s) => s.feints.length > 0);
  const { variant } = room.settings;
  if (variant !== "spoons") {
    return html`<span class="prize"><${variant === "pig" ? Snout : Mouth} /></span>`;
  }
  const count = room.dealt.length - 1;
  const spoons = Array.from({ length: count }, (_, i) => {
    const turn = (360 * i) / count + (nudged && i === taken ? 14 : 0) + 35;
    return (
      i >= taken && html`<span style=${{ transform: `rotate(${turn}deg)` }}><${Spoon} /></span>`
    );
  });
  return html`<span class="spoons">${spoons}</span>`;
}

/**
 * It takes a tap even when the last spoon has gone: that tap can still win (rule 18).
 * @param {RoomProps} props
 */
function Grab({ room }) {
  const racing = useStore((s) => s.signalled.length > 0);
  const frozen = useStore((s) => s.frozen);
  useLayoutEffect(() => {
    if (racing) startClock();
  }, [racing]);
  useKey(" ", grab);
  return html`<button class="grab ${frozen ? "frozen" : ""}" data-testid="grab" ...${onTouch(grab)}
    aria-label=${t(`grab.${room.settings.variant}`)} aria-keyshortcuts="Space">
    <${Prize} room=${room} />
  </button>`;
}

/** @param {RoomProps} props */
function Cards({ room }) {
  const four = useStore(holdsFour);
  useLayoutEffect(() => ignoreLateTaps, []);
  return html`<${Hand} room=${room} />
    <div class="under">
      <${Hint} room=${room} />
      ${
        room.settings.race === "table"
          ? html`<${Ask} event="show_four" fields=${{ deal: room.deal }} disabled=${!four}>${t("real.show")}<//>`
          : html`<button class="button" ...${onTouch(feint)}>${t("feint")}</button>`
      }
    </div>`;
}

/** @param {RoomProps} props */
function Clock({ room }) {
  const left = useSecondsLeft();
  const counting = room.phase === "countdown" && room.waiting_for.length === 0;
  useEffect(() => {
    if (counting && left) play("tick");
  }, [counting, left]);
  if (room.phase === "paused") return html`<h2>${t("paused")}</h2>`;
  if (!counting)
    return html`<h2>${t("countdown.waiting")}<small>${left && `${left} s`}</small></h2>`;
  return html`<p class="countdown" key=${left} role="timer">${left}</p>`;
}

/**
 * What the table is waiting for.
 * @param {RoomProps} props
 */
function Break({ room }) {
  const { phase, paused, waiting_for, ends_in_ms, settings } = room;
  const names = waiting_for.map((id) => nameOf(room, id));
  let text = t(`goal.${settings.variant}`);
  let resume = "";
  if (settings.race === "table" && settings.variant === "spoons") {
    const dealing = room.players.filter((p) => p.status === "playing" && !p.away).length;
    text = `${t("real.spoons", { count: dealing - 1 })} ${text}`;
  }
  if (phase === "paused") {
    text = t(`paused.${paused}`, { name: nameOf(room, room.host) });
    if (isHost(room) || (room.you && paused === "idle")) resume = t("resume");
  } else if (names.length > 0) {
    text = t(ends_in_ms === null ? "countdown.stuck" : "countdown.away", { names: some(names) });
    if (isHost(room) && ends_in_ms !== null) resume = t("countdown.skip");
  }
  return html`<p role="status">${text}</p>
    ${resume ? html`<${Ask} event="resume" primary>${resume}<//>` : html`<${Aside} room=${room} />`}
    <div class=${useSecondsLeft() === 1 ? "last-second" : ""}><${ReactionBar} /></div>`;
}
