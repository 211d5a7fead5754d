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

/** @import { Listed, TvProps } from "./screen-name.js" */

const ROWS = 10;
const OLD_ORDER_MS = 700;

/**
 * Returns the standings after the heat before this one, or null if this screen did not see them.
 * @type {(room: import("../types").Room, people: Listed[]) => Listed[] | null}
 */
export function useLastStandings(room, people) {
  const seen = useRef(/** @type {Map<string, Listed[]>} */ (new Map())).current;
  if (screenName(room) === "standings") seen.set(`${room.game} ${room.heat}`, people);
  return room.heat === 1 ? [] : (seen.get(`${room.game} ${room.heat - 1}`) ?? null);
}

/** @param {import("../types").Room} room */
function whatComesNext({ heat, heats_left, stakes }) {
  if (heats_left === 1) return t("tv.next.last");
  if (heats_left > 1) return t("tv.next.heat", { heat: heat + 1 });
  return t(stakes.includes("final_next") ? "tv.next.final" : "tv.next.winners");
}

/** @param {TvProps & {before: Listed[] | null}} props */
export function Standings({ room, people, before }) {
  const [settled, setSettled] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), OLD_ORDER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { from, to } = reshuffleOf(people, before);
  const rows = (settled ? to : from).slice(0, ROWS);
  const climb = settled && biggestClimb(people, before);
  const teams = teamsNow(
    room,
    useStore((s) => s.server.standings),
  );
  const inTeams = teams.length > 0;
  return html`<${Side} room=${room} people=${inTeams ? people : []} teamsOnStage />
    <section class="stage ranking ${rows.length > 6 ? "" : "short"}" data-testid="standings">
      <h2>${t("tv.standings")}</h2>
      ${inTeams ? html`<${TeamRace} teams=${teams} />` : html`<${Leaderboard} rows=${rows} most=${Math.max(1, people[0]?.points ?? 0)} />`}
      <footer>
        ${climb && html`<p class="climb">${t("tv.climb", climb)}</p>`}
        <p>${waitText(room) || whatComesNext(room)}</p>
        <${News} room=${room} toTheHall />
      </footer>
    </section>`;
}
