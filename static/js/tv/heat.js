// A heat at several tables. Nothing here comes from the first table's live events, or from a signal.
import { useEffect, useState } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { useSecondsLeft } from "../parts/seconds-left.js";
import { playerOf } from "../state/room.js";
import { useStore } from "../state/store.js";
import { waitText, whoCanAct } from "../waits.js";
import { useFit } from "./fit.js";
import { Glance, TABLE_ASPECT } from "./glance.js";
import { momentsAt, nextMoment } from "./moments.js";
import { Side } from "./side.js";
import { Shout, Ticker } from "./ticker.js";

/** @import { Moment } from "./moments.js" */
/** @import { SceneProps } from "./scene.js" */

const MOMENT_MS = 3500;
const MOST_NAMED_TABLES = 6;

/**
 * Returns the moment on show. Each has its time, and then gives way to the best of those on offer.
 * @param {Moment[]} offered
 */
function useMoment(offered) {
  const [told, setTold] = useState(/** @type {Moment[]} */ ([]));
  const [shown, setShown] = useState(/** @type {Moment | null} */ (null));
  const next = shown ? undefined : nextMoment(offered, told);
  useEffect(() => {
    if (!next) return;
    setShown(next);
    setTold([...told, next]);
  }, [next?.deal]);
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(null), MOMENT_MS);
    return () => clearTimeout(timer ?? 0);
  }, [shown]);
  return shown ?? next;
}

/** @param {SceneProps} props */
export function Heat({ room, people }) {
  const overview = useStore((s) => s.server.overview);
  // For up to a second, the overview is still of the heat before.
  const tables = overview?.heat === room.heat ? overview.tables : [];
  const everyone = [...people, ...tables.flatMap((table) => table.fillers)];
  const hall = { ...room, others: /** @type {import("../types").Player[]} */ (everyone) };
  const moment = useMoment(tables.flatMap((table) => momentsAt(hall, table)));

  const [box, style] = useFit(tables.length, TABLE_ASPECT);
  const byId = new Map(everyone.map((person) => [person.id, person]));
  const named = tables.length <= MOST_NAMED_TABLES;
  const glances = tables.map(
    (table) => html`<${Glance} key=${table.table_no} table=${table} everyone=${byId} named=${named}
      rounds=${room.rounds_per_heat} featured=${table.table_no === moment?.table} />`,
  );
  const shout =
    () => html`<${Shout} key=${moment?.deal} pig=${playerOf(hall, moment?.player ?? null)?.pig}
    text=${moment?.text} note=${t("tv.at_table", { table: moment?.table ?? 0 })} />`;
  return html`<${Side} room=${room} people=${people} />
    <section class="stage with-ticker" data-testid="heat">
      <div class="fitted" ref=${box}>
        <ul class="glances ${named ? "named" : ""}" style=${style}>${glances}</ul>
      </div>
      <${Ticker} room=${room}>${moment ? shout() : html`<${Prompt} room=${room} tables=${tables} />`}<//>
    </section>`;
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

/** @param {SceneProps} props */
export const Halted = ({ room, people }) => html`<${Side} room=${room} people=${people} />
  <section class="stage with-ticker">
    <div class="halt">
      <h2>${t(room.paused ? "paused" : "countdown.waiting")}</h2>
      <p>${waitText(room.paused ? { ...room, wait: "resume" } : room)}</p>
      ${room.paused && html`<small>${whoCanAct({ ...room, wait: "resume" })}</small>`}
    </div>
    <${Ticker} room=${room} />
  </section>`;
