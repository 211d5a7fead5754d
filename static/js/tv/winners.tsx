// The end of a game. A party's podium is revealed from third to first, with nothing else on show.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { finishedEarly, orNameless } from "../core/podium.ts";
import type { Translator } from "../core/translator.ts";
import type { Step as Placed, TeamPlace } from "../protocol";
import type { Room } from "../types";
import { Sprite } from "../ui/art/sprite.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { Awards, Podium, TeamPodium, WinsSoFar } from "../ui/results/winners.tsx";
import { Emblem } from "../ui/teams/emblem.tsx";
import { teamPoints } from "../ui/teams/race.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Side } from "./side.tsx";
import "./winners.css";

// Each comes this long after the champion is named, which is when the phones name them too.
const BEATS_MS = { third: -3600, second: -2000, first: 0, awards: 5000, again: 9000 };
const STEPS = ["first", "second", "third"] as const;

/**
 * Returns a function that says whether a beat has come. On a screen that arrives late, all have.
 */
function useBeats(): (beat: keyof typeof BEATS_MS) => boolean {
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

const isLongEvening = (room: Room) => room.players.filter((p) => p.wins > 0).length > 3;

export function Winners({ room }: RoomProps) {
  const t = useWords();
  const hasCome = useBeats();
  const steps = room.podium?.format === "party" ? room.podium.steps : [];
  const early = finishedEarly(t, room.podium);
  const classes = [
    !hasCome("again") && "alone",
    !hasCome("awards") && "grand",
    steps.length === 0 && isLongEvening(room) && "long-evening",
  ];
  const teams = room.podium?.teams ?? [];
  const podium = STEPS.map((kind, i) => {
    const step =
      teams.length > 0 ? teamsStep(t, room, teams, i + 1) : playersStep(t, room, steps, i + 1);
    return step && <Step key={kind} {...step} place={i + 1} kind={kind} revealed={hasCome(kind)} />;
  });
  return (
    <>
      {hasCome("again") && <Side room={room} />}
      <section class={`stage winners ${classes.filter(Boolean).join(" ")}`} data-testid="winners">
        {steps.length > 0 ? <div class="steps">{podium}</div> : <Podium room={room} />}
        {early && <p class="early">{early}</p>}
        {hasCome("awards") && <Awards room={room} />}
        {room.podium?.format === "knockout" && <WinsSoFar room={room} />}
      </section>
    </>
  );
}

type OnAStep = { who: ComponentChildren; score: string | false; note?: string | null };

function playersStep(
  t: Translator,
  room: Room,
  steps: Placed[],
  place: number,
): OnAStep | undefined {
  const step = steps.find((it) => it.place === place);
  if (!step) return;
  return {
    who: place === 1 ? <Podium room={room} /> : <Tied step={step} />,
    score: step.ahead_on !== "final" && t("score.points", { count: step.points }),
    note: step.ahead_on && t(`tie.${step.ahead_on}`),
  };
}

function teamsStep(
  t: Translator,
  room: Room,
  teams: TeamPlace[],
  place: number,
): OnAStep | undefined {
  const tied = teams.filter((it) => it.place === place);
  if (tied.length === 0) return;
  const each = tied.map(({ team, name }) => (
    <li key={team}>
      <Emblem team={team} />
      <span class="label">
        <Name name={name} />
      </span>
    </li>
  ));
  const who =
    place === 1 ? <TeamPodium room={room} /> : <ul class={tiedClass(tied.length)}>{each}</ul>;
  return { who, score: teamPoints(t, tied[0].points) };
}

const tiedClass = (count: number) => `tied ${count > 4 ? "many" : count > 1 ? "few" : ""}`;

const Step = ({
  who,
  score,
  note,
  place,
  kind,
  revealed,
}: OnAStep & { place: number; kind: string; revealed: boolean }) => (
  <div class={`step ${kind}`}>
    {revealed && who}
    <div class="block">
      <b>{place}</b>
      {revealed && score && <p>{score}</p>}
      {revealed && note && <small>{note}</small>}
    </div>
  </div>
);

function Tied({ step: { people, count } }: { step: Placed }) {
  const t = useWords();
  const each = people.map(({ id, name, pig, coat }) => (
    <li key={id}>
      <Sprite pig={pig} coat={coat} face="happy" />
      <span class="label">
        <Name name={orNameless(t, name)} />
      </span>
    </li>
  ));
  if (each.length === 0) return <p class="tied">{t("tv.tied", { count })}</p>;
  return <ul class={tiedClass(count)}>{each}</ul>;
}
