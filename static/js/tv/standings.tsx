// Between heats: the old standings for a moment, and then the new ones.

import { useEffect, useState } from "preact/hooks";
import { leaderboard, teamsNow } from "../core/party.ts";
import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { News } from "../ui/status/news.tsx";
import { waitText } from "../ui/status/waits.ts";
import { TeamRace } from "../ui/teams/race.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { Side } from "./side.tsx";
import "./standings.css";

const OLD_ORDER_MS = 700;

function whatComesNext(t: Translator, { heat, heats_left }: Room) {
  if (heats_left === 1) return t("tv.next.last");
  if (heats_left > 1) return t("tv.next.heat", { heat: heat + 1 });
  return t("tv.next.winners");
}

export function Standings({ room }: RoomProps) {
  const t = useWords();
  const [settled, setSettled] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), OLD_ORDER_MS);
    return () => clearTimeout(timer);
  }, []);
  const standings = useStore((s) => s.server.standings);
  const { before = [], climb = null } = standings?.heat === room.heat ? standings : {};
  const to = leaderboard(room, standings).map((row) => ({
    ...row,
    gained: row.points - (before.find(({ id }) => id === row.id)?.points ?? row.points),
  }));
  const from = before.flatMap((was) =>
    to.filter(({ id }) => id === was.id).map((row) => ({ ...row, ...was })),
  );
  const rows = settled || from.length === 0 ? to : from;
  const teams = teamsNow(room, standings);
  const inTeams = teams.length > 0;
  return (
    <>
      <Side room={room} onStage={inTeams ? "teams" : "leaders"} />
      <section class={`stage ranking ${rows.length > 6 ? "" : "short"}`} data-testid="standings">
        <h2>{t(inTeams ? "teams" : "standings.leaders")}</h2>
        {inTeams ? (
          <TeamRace teams={teams} />
        ) : (
          <Leaderboard rows={rows} most={Math.max(1, ...to.map(({ points }) => points))} />
        )}
        <footer>
          {settled && climb && (
            <p class="climb">{t("tv.climb", { name: climb.name, count: climb.places })}</p>
          )}
          <p>{waitText(t, room) || whatComesNext(t, room)}</p>
          <News room={room} toTheHall />
        </footer>
      </section>
    </>
  );
}
