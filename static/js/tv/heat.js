// A heat at several tables. Nothing here comes from a signal.
import { useEffect, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { playerOf } from "../core/room.js";
import { html } from "../ui/html.js";
import { waitText, whoCanAct } from "../ui/status/waits.js";
import { useStore } from "../ui/use-player.js";
import { useSecondsLeft } from "../ui/use-seconds-left.js";
import { useFit } from "./fit.js";
import { Glance, TABLE_ASPECT } from "./glance.js";
import { newsAt, nextItem } from "./heat-news.js";
import { Side } from "./side.js";
import { Shout, Ticker } from "./ticker.js";
import { TopTable } from "./top-table.js";
import "./heat.css";

/** @import { NewsItem } from "./heat-news.js" */
/** @import { TvProps } from "./screen-name.js" */

const ITEM_MS = 3500;
const MOST_NAMED_TABLES = 6;

/**
 * Returns the item on show. Each has its time, and then gives way to the best of those on offer.
 * @param {NewsItem[]} offered
 */
function useNewsItem(offered) {
  const [told, setTold] = useState(/** @type {NewsItem[]} */ ([]));
  const [shown, setShown] = useState(/** @type {NewsItem | null} */ (null));
  const next = shown ? undefined : nextItem(offered, told);
  useEffect(() => {
    if (!next) return;
    setShown(next);
    setTold([...told, next]);
  }, [next?.deal]);
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(null), ITEM_MS);
    return () => clearTimeout(timer ?? 0);
  }, [shown]);
  return shown ?? next;
}

/** @param {TvProps} props */
export function Heat({ room, people }) {
  const overview = useStore((s) => s.server.overview);
  // For up to a second, the overview is still of the heat before.
  const tables = overview?.heat === room.heat ? overview.tables : [];
  const everyone = [...people, ...tables.flatMap((table) => table.fillers)];
  const hall = { ...room, others: /** @type {import("../types").Player[]} */ (everyone) };
  const item = useNewsItem(tables.flatMap((table) => newsAt(hall, table)));

  const byId = new Map(everyone.map((person) => [person.id, person]));
  const named = tables.length <= MOST_NAMED_TABLES;
  const glances = tables.map(
    (table) => html`<${Glance} key=${table.table_no} table=${table} everyone=${byId} named=${named}
      rounds=${room.rounds_per_heat} featured=${table.table_no === item?.table} />`,
  );
  const shout =
    () => html`<${Shout} key=${item?.deal} pig=${playerOf(hall, item?.player ?? null)?.pig} coat=${playerOf(hall, item?.player ?? null)?.coat}
    text=${item?.text} note=${t("tv.at_table", { table: item?.table ?? 0 })} />`;
  const featured = room.top_table && room.phase !== "standings";
  return html`<${Side} room=${room} />
    <section class="stage with-ticker ${featured ? "top-table" : ""}" data-testid="heat">
      ${featured ? html`<${TopTable} room=${room} />` : html`<${Hall} named=${named}>${glances}<//>`}
      <${Ticker} room=${room}>${item ? shout() : html`<${Prompt} room=${room} tables=${tables} />`}<//>
    </section>`;
}

/** @param {{named: boolean, children: unknown[]}} props */
function Hall({ named, children }) {
  const [box, style] = useFit(children.length, TABLE_ASPECT);
  return html`<div class="fitted" ref=${box}>
    <ul class="glances ${named ? "named" : ""}" style=${style}>${children}</ul>
  </div>`;
}

/** @param {RoomProps & {tables: import("../protocol").Glance[]}} props */
function Prompt({ room, tables }) {
  const count = useSecondsLeft();
  const together = [room, ...tables].every(({ phase }) => phase === "countdown");
  const begins = together && room.round_in_stage === 1 && count;
  const text = begins
    ? t("tv.heat.begins", { heat: room.heat, count })
    : t(room.heats_left === 0 ? "tv.heat.last" : "tv.eyes");
  return html`<p class="prompt">${room.waiting_for.length > 0 ? waitText(room) : text}</p>`;
}

/** The last standings would give the podium away. */
export const Counted = () => html`<section class="stage counted alone" data-testid="standings">
  <div class="halt"><h2>${t("reveal.counted")}</h2></div>
</section>`;

/** @param {RoomProps} props */
export const Halted = ({ room }) => html`<${Side} room=${room} />
  <section class="stage with-ticker">
    <div class="halt">
      <h2>${t(room.paused ? "paused" : "countdown.waiting")}</h2>
      <p>${waitText(room.paused ? { ...room, wait: "resume" } : room)}</p>
      ${room.paused && html`<small>${whoCanAct({ ...room, wait: "resume" })}</small>`}
    </div>
    <${Ticker} room=${room} />
  </section>`;
