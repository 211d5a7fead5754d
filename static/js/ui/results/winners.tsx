// The end of a game: its winners, its awards and the evening's score.

import { list, seconds, shortList, t } from "../../core/i18n.ts";
import { orNameless, topStep } from "../../core/podium.ts";
import type { TeamPlace } from "../../protocol";
import type { Room } from "../../types";
import { PIGS, Pig } from "../art/pig.ts";
import { Name, Portrait } from "../people/portrait.tsx";
import { Emblem } from "../teams/emblem.tsx";
import "./winners.css";

const MOST_IN_A_HEADLINE = 3;

export function whoWon(names: string[], count: number = names.length): string {
  if (count > MOST_IN_A_HEADLINE) return t("winners.many", { count });
  return t(count > 1 ? "winners.some" : "winners.one", { names: list(names.map(orNameless)) });
}

export function winnersHeadline(room: Room) {
  const teams = winningTeams(room.podium);
  return teams.length > 0 ? teamsWon(teams) : playersWon(room);
}

export const winningTeams = (game: { teams: TeamPlace[] } | null) =>
  game?.teams.filter(({ place }) => place === 1) ?? [];

export const teamsWon = (teams: TeamPlace[]) =>
  t(teams.length > 1 ? "team.tied" : "team.won", { names: list(teams.map(({ name }) => name)) });

function playersWon(room: Room) {
  const { people, count } = topStep(room);
  return whoWon(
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
      <h2>{playersWon(room)}</h2>
      {many && <p>{list(winners.map((p) => orNameless(p.name)))}</p>}
    </div>
  );
}

/** The winning team leads, with the champion as best player. */
export function TeamPodium({ room, small }: RoomProps & { small?: boolean }) {
  const teams = winningTeams(room.podium);
  const { people, count } = topStep(room);
  const names = people.length > 0 ? shortList(people.map((p) => orNameless(p.name))) : `${count}`;
  return (
    <div class={`podium of-teams ${teams.length > 2 || small ? "crowded" : ""}`}>
      <Confetti />
      <div class="champions">
        {teams.map(({ team }) => (
          <Emblem team={team} />
        ))}
      </div>
      <h2>{teamsWon(teams)}</h2>
      <p>{t("team.best", { names })}</p>
    </div>
  );
}

export function Awards({ room }: RoomProps) {
  const awards = room.awards.map(({ award, name, pig, coat, value }) => {
    const reason =
      award === "narrowest_escape" && value === 0
        ? t("award.dead_heat")
        : t(`award.${award}.for`, { time: seconds(value), count: value });
    return (
      <li class="panel">
        <span class="face">
          <Pig pig={pig} coat={coat} />
        </span>
        <div>
          <h3>{t(`award.${award}`)}</h3>
          <Name name={orNameless(name)} />
          <small>{reason}</small>
        </div>
      </li>
    );
  });
  return awards.length > 0 ? <ul class="awards">{awards}</ul> : null;
}

export function WinsTonight({ room }: RoomProps) {
  const leaders = room.players.filter((p) => p.wins > 0).sort((a, b) => b.wins - a.wins);
  // A phone hears of only a dozen in a large party, and a part of the score would mislead.
  if (leaders.length === 0 || room.people > room.players.length) return null;
  return (
    <section class="evening panel">
      <h3>{t("winners.evening")}</h3>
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
