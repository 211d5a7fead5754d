// Between heats: the old standings for a moment, and then the new ones.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../core/i18n.ts";
import { teamsNow } from "../core/party.ts";
import type { Room } from "../types";
import { News } from "../ui/status/news.tsx";
import { waitText } from "../ui/status/waits.ts";
import { TeamRace } from "../ui/teams/race.tsx";
import { useStore } from "../ui/use-player.ts";
import { Leaderboard } from "./leaderboard.tsx";
import type { Row } from "./ranking.ts";
import { biggestClimb, reshuffleOf } from "./ranking.ts";
import { screenName } from "./screen-name.ts";
import { Side } from "./side.tsx";
import "./standings.css";

const ROWS = 10;
const OLD_ORDER_MS = 700;

/**
 * Returns the standings after the heat before this one, or null if this screen did not see them.
 */
export function useLastStandings(room: Room, ranking: Row[]): Row[] | null {
  const seen = useRef<Map<string, Row[]>>(new Map()).current;
  if (screenName(room) === "standings") seen.set(`${room.game} ${room.heat}`, ranking);
  return room.heat === 1 ? [] : (seen.get(`${room.game} ${room.heat - 1}`) ?? null);
}

function whatComesNext({ heat, heats_left }: Room) {
  if (heats_left === 1) return t("tv.next.last");
  if (heats_left > 1) return t("tv.next.heat", { heat: heat + 1 });
  return t("tv.next.winners");
}

export function Standings({
  room,
  ranking,
  before,
}: RoomProps & { ranking: Row[]; before: Row[] | null }) {
  const [settled, setSettled] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), OLD_ORDER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { from, to } = reshuffleOf(ranking, before);
  const rows = (settled ? to : from).slice(0, ROWS);
  const climb = settled && biggestClimb(ranking, before);
  const teams = teamsNow(
    room,
    useStore((s) => s.server.standings),
  );
  const inTeams = teams.length > 0;
  return (
    <>
      <Side room={room} onStage={inTeams ? "teams" : "leaders"} />
      <section class={`stage ranking ${rows.length > 6 ? "" : "short"}`} data-testid="standings">
        <h2>{t("tv.standings")}</h2>
        {inTeams ? (
          <TeamRace teams={teams} />
        ) : (
          <Leaderboard rows={rows} most={Math.max(1, ...to.map(({ points }) => points))} />
        )}
        <footer>
          {climb && <p class="climb">{t("tv.climb", climb)}</p>}
          <p>{waitText(room) || whatComesNext(room)}</p>
          <News room={room} toTheHall />
        </footer>
      </section>
    </>
  );
}
