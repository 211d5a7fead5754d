// The end of a game. A party's podium is revealed from third to first, with nothing else on show.
import { useEffect, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { finishedEarly, orNameless } from "../core/podium.js";
import { Sprite } from "../ui/art/sprite.js";
import { html } from "../ui/html.js";
import { Name } from "../ui/people/portrait.js";
import { Awards, Podium, TeamPodium, WinsTonight } from "../ui/results/winners.js";
import { Emblem } from "../ui/teams/emblem.js";
import { teamPoints } from "../ui/teams/race.js";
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
  const teams = room.podium?.teams ?? [];
  const podium = STEPS.map((kind, i) => {
    const step = teams.length > 0 ? teamsStep(room, teams, i + 1) : playersStep(room, steps, i + 1);
    return (
      step &&
      html`<${Step} key=${kind} ...${step} place=${i + 1} kind=${kind} revealed=${hasCome(kind)} />`
    );
  });
  return html`${hasCome("again") && html`<${Side} room=${room} />`}
    <section class="stage winners ${classes.filter(Boolean).join(" ")}" data-testid="winners">
      ${steps.length > 0 ? html`<div class="steps">${podium}</div>` : html`<${Podium} room=${room} />`}
      ${early && html`<p class="early">${early}</p>`}
      ${hasCome("awards") && html`<${Awards} room=${room} />`}
      ${room.podium?.format === "knockout" && html`<${WinsTonight} room=${room} />`}
    </section>`;
}

/** @typedef {{who: unknown, score: string | false, note?: string | null}} OnAStep */

/** @type {(room: import("../types").Room, steps: Placed[], place: number) => OnAStep | undefined} */
function playersStep(room, steps, place) {
  const step = steps.find((it) => it.place === place);
  if (!step) return;
  return {
    who: place === 1 ? html`<${Podium} room=${room} />` : html`<${Tied} step=${step} />`,
    score: step.ahead_on !== "final" && t("score.points", { count: step.points }),
    note: step.ahead_on && t(`tie.${step.ahead_on}`),
  };
}

/** @type {(room: import("../types").Room, teams: import("../protocol").TeamPlace[], place: number) => OnAStep | undefined} */
function teamsStep(room, teams, place) {
  const tied = teams.filter((it) => it.place === place);
  if (tied.length === 0) return;
  const each = tied.map(
    ({ team, name }) =>
      html`<li key=${team}><${Emblem} team=${team} /><span class="label"><${Name} name=${name} /></span></li>`,
  );
  const who =
    place === 1
      ? html`<${TeamPodium} room=${room} />`
      : html`<ul class=${tiedClass(tied.length)}>${each}</ul>`;
  return { who, score: teamPoints(tied[0].points) };
}

/** @param {number} count */
const tiedClass = (count) => `tied ${count > 4 ? "many" : count > 1 ? "few" : ""}`;

/** @param {OnAStep & {place: number, kind: string, revealed: boolean}} props */
const Step = ({ who, score, note, place, kind, revealed }) => html`<div class="step ${kind}">
  ${revealed && who}
  <div class="block">
    <b>${place}</b>
    ${revealed && score && html`<p>${score}</p>`}
    ${revealed && note && html`<small>${note}</small>`}
  </div>
</div>`;

/** @param {{step: Placed}} props */
function Tied({ step: { people, count } }) {
  const each = people.map(
    ({ id, name, pig, coat }) => html`<li key=${id}>
      <${Sprite} pig=${pig} coat=${coat} face="happy" /><span class="label"><${Name} name=${orNameless(name)} /></span>
    </li>`,
  );
  if (each.length === 0) return html`<p class="tied">${t("tv.tied", { count })}</p>`;
  return html`<ul class=${tiedClass(count)}>${each}</ul>`;
}
