// This guest's points and place in a party.

import { orNameless } from "../../core/podium.ts";
import type { Placing, Player, TeamPlace } from "../../protocol";
import { Pig } from "../../ui/art/pig.ts";
import { Name, Named } from "../../ui/people/portrait.tsx";
import { Emblem, teamOf } from "../../ui/teams/emblem.tsx";
import { TeamRace } from "../../ui/teams/race.tsx";
import { TwistCard } from "../../ui/twists/announce.tsx";
import { useWords } from "../../ui/use-words.ts";
import { usePictures } from "../table/picture-cards.tsx";
import "./score.css";

/**
 * This is always one line high, so that news from other tables cannot move the cards.
 * A `brief` one leaves out the player's place.
 */
export function ScoreStrip({ room, me, brief }: RoomProps & { me: Player; brief?: boolean }) {
  const t = useWords();
  const { id, points } = me;
  const rank = brief ? null : room.rank;
  const team = teamOf(room, room.me);
  const landed = room.phase === "result" && room.result?.points[id];
  return (
    <div class="score-strip" data-testid="score">
      {team && (
        <span role="img" aria-label={team.name}>
          <Emblem team={team.team} />
        </span>
      )}
      <b class={`points ${landed ? "landed" : ""}`}>{t("score.points", { count: points })}</b>
      {rank && <span>{t("score.place.short", { place: rank.place, people: rank.placed })}</span>}
      {!room.twist && rank?.ahead && rank.ahead.points > points && (
        <>
          <span class="ahead">
            <Named
              name={rank.ahead.name}
              write={(name: string) => t("score.ahead.short", { name })}
            />
          </span>
          <b role="img" aria-label={t("score.points", { count: rank.ahead.points })}>
            {rank.ahead.points}
          </b>
        </>
      )}
      <TwistCard room={room} pictures={usePictures()} small />
    </div>
  );
}

export function YourPlace({ room }: RoomProps) {
  const t = useWords();
  const { me, rank } = room;
  if (!me || !rank) return null;
  const { place, placed, ahead } = rank;
  return (
    <div class="your-place panel" data-testid="place">
      <span class="face">
        <Pig pig={me.pig} coat={me.coat} face={place <= placed / 2 ? "happy" : "rest"} />
      </span>
      <div>
        <h3>{t("score.place", { place, people: placed })}</h3>
        <b class="points">{t("score.points", { count: me.points })}</b>
        {ahead && <small>{t("score.ahead", { name: ahead.name, count: ahead.points })}</small>}
      </div>
    </div>
  );
}

export function Leaderboard({ room, title, rows }: RoomProps & { title: string; rows: Placing[] }) {
  const t = useWords();
  if (rows.length === 0) return null;
  return (
    <section class="leaderboard panel">
      <h3>{title}</h3>
      <ol>
        {rows.map((row) => (
          <li key={row.id} class={row.id === room.you ? "you" : ""}>
            <span class="place">{row.place}</span>
            <span class="face">
              <Pig pig={row.pig} coat={row.coat} />
            </span>
            <div>
              <Name name={orNameless(t, row.name)} />
              {row.ahead_on && <small>{t(`tie.${row.ahead_on}`)}</small>}
            </div>
            <b role="img" aria-label={t("score.points", { count: row.points })}>
              {row.points}
            </b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TeamPanel({ teams, yours }: { teams: TeamPlace[]; yours?: number | null }) {
  const t = useWords();
  return (
    teams.length > 0 && (
      <section class="panel" aria-label={t("teams")}>
        <TeamRace teams={teams} yours={yours} />
      </section>
    )
  );
}
