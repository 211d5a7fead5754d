// Between heats: the old standings for a moment, and then the new ones.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { teamsNow } from "../core/party.js";
import { html } from "../ui/html.js";
import { News } from "../ui/status/news.js";
import { waitText } from "../ui/status/waits.js";
import { TeamRace } from "../ui/teams/race.js";
import { useStore } from "../ui/use-player.js";
import { Leaderboard } from "./leaderboard.js";
import { biggestClimb, reshuffleOf } from "./ranking.js";
import { screenName } from "./screen-name.js";
import { Side } from "./side.js";
import "./standings.css";

/** @import { Row } from "./ranking.js" */

const ROWS = 10;
const OLD_ORDER_MS = 700;

/**
 * Returns the standings after the heat before this one, or null if this screen did not see them.
 * @type {(room: import("../types").Room, ranking: Row[]) => Row[] | null}
 */
export function useLastStandings(room, ranking) {
  const seen = useRef(/** @type {Map<string, Row[]>} */ (new Map())).current;
  if (screenName(room) === "standings") seen.set(`${room.game} ${room.heat}`, ranking);
  return room.heat === 1 ? [] : (seen.get(`${room.game} ${room.heat - 1}`) ?? null);
}

/** @param {import("../types").Room} room */
function whatComesNext({ heat, heats_left }) {
  if (heats_left === 1) return t("tv.next.last");
  if (heats_left > 1) return t("tv.next.heat", { heat: heat + 1 });
  return t("tv.next.winners");
}

/** @param {RoomProps & {ranking: Row[], before: Row[] | null}} props */
export function Standings({ room, ranking, before }) {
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
  return html`<${Side} room=${room} onStage=${inTeams ? "teams" : "leaders"} />
    <section class="stage ranking ${rows.length > 6 ? "" : "short"}" data-testid="standings">
      <h2>${t("tv.standings")}</h2>
      ${inTeams ? html`<${TeamRace} teams=${teams} />` : html`<${Leaderboard} rows=${rows} most=${Math.max(1, ...to.map(({ points }) => points))} />`}
      <footer>
        ${climb && html`<p class="climb">${t("tv.climb", climb)}</p>`}
        <p>${waitText(room) || whatComesNext(room)}</p>
        <${News} room=${room} toTheHall />
      </footer>
    </section>`;
}
