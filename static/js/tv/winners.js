// The end of a game. A party's podium is revealed from third to first, with nothing else on show.
import { useEffect, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { finishedEarly, orNameless } from "../core/podium.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { Awards, Podium, WinsTonight } from "../ui/results/winners.js";
import { useStore } from "../ui/use-player.js";
import { Side } from "./side.js";
import "./winners.css";

/** @import { Step as Placed } from "../protocol" */

// Each comes this long after the champion is named, which is when the phones name them too.
const BEATS_MS = { third: -3600, second: -2000, first: 0, awards: 5000, again: 9000 };
const STEPS = /** @type {const} */ (["first", "second", "third"]);

/**
 * Returns a function that says whether a beat has come. On a screen that arrives late, all have.
 * @returns {(beat: keyof typeof BEATS_MS) => boolean}
 */
function useBeats() {
  const revealAt = useStore((s) => s.server.revealAt);
  const [reached, setReached] = useState(revealAt === null ? Infinity : -Infinity);
  useEffect(() => {
    if (revealAt === null) return;
    const left = revealAt - performance.now();
    const beats = Object.values(BEATS_MS);
    const timers = beats.map((ms) => setTimeout(() => setReached(ms), left + ms));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (beat) => BEATS_MS[beat] <= reached;
}

/** @param {import("../types").Room} room */
const isLongEvening = (room) => room.players.filter((p) => p.wins > 0).length > 3;

/** @param {RoomProps} props */
export function Winners({ room }) {
  const hasCome = useBeats();
  const steps = room.podium?.format === "party" ? room.podium.steps : [];
  const early = finishedEarly(room.podium);
  const classes = [
    !hasCome("again") && "alone",
    !hasCome("awards") && "grand",
    steps.length === 0 && isLongEvening(room) && "long-evening",
  ];
  const podium = steps.map((step) => {
    const kind = STEPS[step.place - 1];
    return html`<${Step} key=${kind} ...${{ room, step, kind }} revealed=${hasCome(kind)} />`;
  });
  return html`${hasCome("again") && html`<${Side} room=${room} />`}
    <section class="stage winners ${classes.filter(Boolean).join(" ")}" data-testid="winners">
      ${steps.length > 0 ? html`<div class="steps">${podium}</div>` : html`<${Podium} room=${room} />`}
      ${early && html`<p class="early">${early}</p>`}
      ${hasCome("awards") && html`<${Awards} room=${room} />`}
      ${room.podium?.format === "knockout" && html`<${WinsTonight} room=${room} />`}
    </section>`;
}

/** @param {RoomProps & {step: Placed, kind: string, revealed: boolean}} props */
function Step({ room, step, kind, revealed }) {
  const { place, points, ahead_on } = step;
  const who = place === 1 ? html`<${Podium} room=${room} />` : html`<${Tied} step=${step} />`;
  return html`<div class="step ${kind}">
    ${revealed && who}
    <div class="block">
      <b>${place}</b>
      ${revealed && ahead_on !== "final" && html`<p>${t("score.points", { count: points })}</p>`}
      ${revealed && ahead_on && html`<small>${t(`tie.${ahead_on}`)}</small>`}
    </div>
  </div>`;
}

/** @param {{step: Placed}} props */
function Tied({ step: { people, count } }) {
  const each = people.map(
    ({ id, name, pig, coat }) => html`<li key=${id}>
      <${Sprite} pig=${pig} coat=${coat} face="happy" /><span class="label"><${Name} name=${orNameless(name)} /></span>
    </li>`,
  );
  if (each.length === 0) return html`<p class="tied">${t("tv.tied", { count })}</p>`;
  return html`<ul class="tied ${count > 4 ? "many" : count > 1 ? "few" : ""}">${each}</ul>`;
}
