import type { Translator } from "../../core/translator.ts";
import type { TeamPlace } from "../../protocol";
import { Name } from "../people/portrait.tsx";
import { useWords } from "../use-words.ts";
import { EMBLEMS, Emblem } from "./emblem.tsx";
import "./race.css";

export const teamPoints = (t: Translator, points: number) =>
  points.toLocaleString(t.locale, { minimumFractionDigits: 1 });

/** The teams, best first, each with a bar that grows as it scores. */
export function TeamRace({ teams, yours }: { teams: TeamPlace[]; yours?: number | null }) {
  const t = useWords();
  const most = Math.max(1, ...teams.map(({ points }) => points));
  const rows = teams.map(({ team, name, points }) => {
    const bar = { width: `${(100 * points) / most}%`, background: EMBLEMS[team].colour };
    return (
      <li key={team} class={team === yours ? "you" : ""}>
        <Emblem team={team} />
        <div>
          <span class="label">
            <Name name={name} />
          </span>
          <i style={bar} />
        </div>
        <b>{teamPoints(t, points)}</b>
      </li>
    );
  });
  return rows.length > 0 && <ol class={`team-race ${rows.length > 4 ? "many" : ""}`}>{rows}</ol>;
}
