// A heat at several tables. Nothing here comes from a signal.

import type { Glance as Table } from "../protocol";
import { News } from "../ui/status/news.tsx";
import { waitText, whoCanAct } from "../ui/status/waits.ts";
import { useSecondsLeft } from "../ui/use-seconds-left.ts";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Arena } from "./arena.tsx";
import { useFit } from "./fit.ts";
import { Glance, TABLE_ASPECT, TWO_LINES_PX } from "./glance.tsx";
import { MomentShout, useMoments } from "./moments.tsx";
import { Side } from "./side.tsx";
import { Ticker } from "./ticker.tsx";
import { TopTable } from "./top-table.tsx";
import "./heat.css";

// `overview` describes this many tables, which is as many as can be drawn with their names.
const MOST_DRAWN = 6;

export function Heat({ room }: RoomProps) {
  // For up to a second, the overview is still of the heat before.
  const overview = useStore(({ server: { overview } }) =>
    overview?.heat === room.heat ? overview : null,
  );
  const tables = overview?.tables ?? [];
  const featured = room.top_table && room.phase !== "standings";
  const { told, fresh } = useMoments(overview?.moments ?? []);
  const prompt = <Prompt room={room} tables={tables} />;
  if (room.tables > MOST_DRAWN && !featured) {
    return (
      <>
        <Side room={room} onStage="leaders" />
        <section class="stage with-ticker" data-testid="heat">
          <Arena room={room} overview={overview}>
            {prompt}
          </Arena>
          <News room={room} toTheHall />
        </section>
      </>
    );
  }
  return (
    <>
      <Side room={room} />
      <section class={`stage with-ticker ${featured ? "top-table" : ""}`} data-testid="heat">
        {featured ? (
          <TopTable room={room} />
        ) : (
          <Hall room={room} tables={tables} lit={fresh && told[0].table_no} />
        )}
        <Ticker room={room}>
          {fresh ? <MomentShout key={told[0].deal} moment={told[0]} /> : prompt}
        </Ticker>
      </section>
    </>
  );
}

function Hall({ room, tables, lit }: RoomProps & { tables: Table[]; lit: number | false }) {
  const { box, style, cell } = useFit(tables.length, TABLE_ASPECT);
  return (
    <div class="fitted" ref={box}>
      <ul class="glances" style={{ ...style, "--lines": cell < TWO_LINES_PX ? 1 : 2 }}>
        {tables.map((table) => (
          <Glance
            key={table.table_no}
            table={table}
            rounds={room.rounds_per_heat}
            featured={table.table_no === lit}
          />
        ))}
      </ul>
    </div>
  );
}

function Prompt({ room, tables }: RoomProps & { tables: Table[] }) {
  const t = useWords();
  const count = useSecondsLeft();
  const together = [room, ...tables].every(({ phase }) => phase === "countdown");
  const begins = together && room.round_in_stage === 1 && count;
  const text = begins
    ? t("tv.heat.begins", { heat: room.heat, count })
    : t(room.heats_left === 0 ? "tv.heat.last" : "tv.eyes");
  return <p class="prompt">{room.waiting_for.length > 0 ? waitText(t, room) : text}</p>;
}

/** The last standings would give the podium away. */
export function Counted() {
  const t = useWords();
  return (
    <section class="stage counted alone" data-testid="standings">
      <div class="halt">
        <h2>{t("reveal.counted")}</h2>
      </div>
    </section>
  );
}

export function Halted({ room }: RoomProps) {
  const t = useWords();
  return (
    <>
      <Side room={room} />
      <section class="stage with-ticker">
        <div class="halt">
          <h2>{t(room.paused ? "paused" : "countdown.waiting")}</h2>
          <p>{waitText(t, room.paused ? { ...room, wait: "resume" } : room)}</p>
          {room.paused && <small>{whoCanAct(t, { ...room, wait: "resume" })}</small>}
        </div>
        <Ticker room={room} />
      </section>
    </>
  );
}
