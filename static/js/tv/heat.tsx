// A heat at several tables. Nothing here comes from a signal.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerOf } from "../core/room.ts";
import type { Glance as Table } from "../protocol";
import { waitText, whoCanAct } from "../ui/status/waits.ts";
import { useSecondsLeft } from "../ui/use-seconds-left.ts";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { useFit } from "./fit.ts";
import { Glance, TABLE_ASPECT } from "./glance.tsx";
import type { NewsItem } from "./heat-news.ts";
import { newsAt, nextItem } from "./heat-news.ts";
import type { TvProps } from "./screen-name.ts";
import { Side } from "./side.tsx";
import { Shout, Ticker } from "./ticker.tsx";
import { TopTable } from "./top-table.tsx";
import "./heat.css";

const ITEM_MS = 3500;
const MOST_NAMED_TABLES = 6;

/**
 * Returns the item on show. Each has its time, and then gives way to the best of those on offer.
 */
function useNewsItem(offered: NewsItem[]) {
  const [told, setTold] = useState<NewsItem[]>([]);
  const [shown, setShown] = useState<NewsItem | null>(null);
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

export function Heat({ room, people }: TvProps) {
  const t = useWords();
  const overview = useStore((s) => s.server.overview);
  // For up to a second, the overview is still of the heat before.
  const tables = overview?.heat === room.heat ? overview.tables : [];
  const everyone = [...people, ...tables.flatMap((table) => table.fillers)];
  const hall = { ...room, others: everyone.map((it) => ({ ...room.players[0], ...it })) };
  const item = useNewsItem(tables.flatMap((table) => newsAt(t, hall, table)));

  const byId = new Map(everyone.map((person) => [person.id, person]));
  const named = tables.length <= MOST_NAMED_TABLES;
  const glances = tables.map((table) => (
    <Glance
      key={table.table_no}
      table={table}
      everyone={byId}
      named={named}
      rounds={room.rounds_per_heat}
      featured={table.table_no === item?.table}
    />
  ));
  const shout = () => (
    <Shout
      key={item?.deal}
      pig={playerOf(hall, item?.player ?? null)?.pig}
      coat={playerOf(hall, item?.player ?? null)?.coat}
      text={item?.text ?? ""}
      note={t("tv.at_table", { table: item?.table ?? 0 })}
    />
  );
  const featured = room.top_table && room.phase !== "standings";
  return (
    <>
      <Side room={room} />
      <section class={`stage with-ticker ${featured ? "top-table" : ""}`} data-testid="heat">
        {featured ? <TopTable room={room} /> : <Hall named={named}>{glances}</Hall>}
        <Ticker room={room}>{item ? shout() : <Prompt room={room} tables={tables} />}</Ticker>
      </section>
    </>
  );
}

function Hall({ named, children }: { named: boolean; children: ComponentChildren[] }) {
  const { box, style } = useFit(children.length, TABLE_ASPECT);
  return (
    <div class="fitted" ref={box}>
      <ul class={`glances ${named ? "named" : ""}`} style={style}>
        {children}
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
