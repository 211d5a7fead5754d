// The end of a game: its winners, its awards and everyone's wins.

import { orNameless, topStep } from "../../core/podium.ts";
import type { Translator } from "../../core/translator.ts";
import type { TeamPlace } from "../../protocol";
import type { Room } from "../../types";
import { PIGS, Pig } from "../art/pig.ts";
import { Name, Portrait } from "../people/portrait.tsx";
import { Emblem } from "../teams/emblem.tsx";
import { useWords } from "../use-words.ts";
import "./winners.css";

const MOST_IN_A_HEADLINE = 3;

export function whoWon(t: Translator, names: string[], count: number = names.length): string {
  if (count > MOST_IN_A_HEADLINE) return t("winners.many", { count });
  return t(count > 1 ? "winners.some" : "winners.one", {
    names: t.list(names.map((it) => orNameless(t, it))),
  });
}

export function winnersHeadline(t: Translator, room: Room) {
  const teams = winningTeams(room.podium);
  return teams.length > 0 ? teamsWon(t, teams) : playersWon(t, room);
}

export const winningTeams = (game: { teams: TeamPlace[] } | null) =>
  game?.teams.filter(({ place }) => place === 1) ?? [];

export const teamsWon = (t: Translator, teams: TeamPlace[]) =>
  t(teams.length > 1 ? "team.tied" : "team.won", { names: t.list(teams.map(({ name }) => name)) });

function playersWon(t: Translator, room: Room) {
  const { people, count } = topStep(room);
  return whoWon(
    t,
    people.map((p) => p.name),
    count,
  );
}

function Confetti() {
  const pieces = Array.from({ length: 32 }, (_, i) => {
    const style = {
      left: `${(i * 37) % 100}%`,
      background: PIGS[i % PIGS.length].colour,
      animationDelay: `${(i * 53) % 1400}ms`,
    };
    return <i style={style} />;
  });
  return <div class="confetti">{pieces}</div>;
}

export function Podium({ room, small }: RoomProps & { small?: boolean }) {
  const t = useWords();
  const winners = topStep(room).people;
  const many = winners.length > MOST_IN_A_HEADLINE;
  return (
    <div class={`podium ${many || small ? "crowded" : ""}`}>
      <Confetti />
      <div class="champions">
        {winners.map((p) => (
          <span class="face">
            <Pig pig={p.pig} coat={p.coat} face="happy" />
          </span>
        ))}
      </div>
      <h2 class="clamped">{playersWon(t, room)}</h2>
      {many && <p class="clamped">{t.list(winners.map((p) => orNameless(t, p.name)))}</p>}
    </div>
  );
}

/** The winning team leads, with the champion as best player. */
export function TeamPodium({ room, small }: RoomProps & { small?: boolean }) {
  const t = useWords();
  const teams = winningTeams(room.podium);
  const { people, count } = topStep(room);
  const names =
    people.length > 0 ? t.shortList(people.map((p) => orNameless(t, p.name))) : `${count}`;
  return (
    <div class={`podium of-teams ${teams.length > 2 || small ? "crowded" : ""}`}>
      <Confetti />
      <div class="champions">
        {teams.map(({ team }) => (
          <Emblem team={team} />
        ))}
      </div>
      <h2 class="clamped">{teamsWon(t, teams)}</h2>
      <p class="clamped">{t("team.best", { names })}</p>
    </div>
  );
}

export function Awards({ room }: RoomProps) {
  const t = useWords();
  const awards = room.awards.map(({ award, name, pig, coat, value }) => {
    const reason =
      award === "narrowest_escape" && value === 0
        ? t("award.dead_heat")
        : t(`award.${award}.for`, { time: t.seconds(value), count: value });
    return (
      <li class="panel">
        <span class="face">
          <Pig pig={pig} coat={coat} />
        </span>
        <div>
          <h3>{t(`award.${award}`)}</h3>
          <Name name={orNameless(t, name)} />
          <small>{reason}</small>
        </div>
      </li>
    );
  });
  return awards.length > 0 ? <ul class="awards">{awards}</ul> : null;
}

export function WinsSoFar({ room }: RoomProps) {
  const t = useWords();
  const leaders = room.players.filter((p) => p.wins > 0).sort((a, b) => b.wins - a.wins);
  // A phone hears of only a dozen in a large party, and a part of the score would mislead.
  if (leaders.length === 0 || room.people > room.players.length) return null;
  return (
    <section class="evening panel">
      <h3>{t("wins")}</h3>
      <ol>
        {leaders.map((p) => (
          <li>
            <Portrait player={p} />
            <b>{p.wins}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
