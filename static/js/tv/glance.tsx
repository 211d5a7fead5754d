// One of a heat's tables, in miniature. It is drawn from `overview`, which ignores signals.

import type { Glance as Table } from "../protocol";
import { Sprite } from "../ui/art/sprite.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { arrange } from "../ui/table/ring-layout.ts";
import { useWords } from "../ui/use-words.ts";
import "./glance.css";

export const TABLE_ASPECT = 1.45;
// The seats are laid out once for each size of table, at this width, and then scaled.
const WIDTH = 400;
const MARGIN = 0.94;

const layouts = new Map<number, { left: string; top: string }[]>();

function spot(seat: number, count: number): { left: string; top: string } | undefined {
  if (!layouts.has(count)) {
    const height = WIDTH / TABLE_ASPECT;
    const { spots } = arrange(count, WIDTH * MARGIN, height * MARGIN);
    const scaled = spots.map(({ x, y }) => ({
      left: `${50 + (100 * x) / WIDTH}%`,
      top: `${50 + (100 * y) / height}%`,
    }));
    layouts.set(count, scaled);
  }
  return layouts.get(count)?.[seat];
}

export function Glance({
  table,
  featured,
  rounds,
}: {
  table: Table;

  featured: boolean;
  rounds: number;
}) {
  const t = useWords();
  const { table_no, phase, round_in_stage } = table;
  const result = phase === "result" ? table.result : null;
  const done = phase === "standings";
  const sitters = table.faces;
  const seats = sitters.map(({ id, name, pig, coat, away }, seat) => {
    const face = id === result?.first ? "happy" : id === result?.loser ? "sad" : "rest";
    return (
      <div
        key={id}
        class={`sitter ${face} ${away ? "away" : ""}`}
        style={spot(seat, sitters.length)}
      >
        <Sprite pig={pig} coat={coat} face={face} />
        <span class="label">
          <Name name={name} />
        </span>
        {face === "happy" && <b>{t("tv.gained", { count: result?.points[id] ?? 0 })}</b>}
      </div>
    );
  });
  const current = done ? rounds + 1 : round_in_stage;
  const pips = Array.from({ length: rounds }, (_, i) => (
    <i
      class={i + 1 < current || (result && i < current) ? "played" : i < current ? "playing" : ""}
    />
  ));
  const label = t(done ? "tv.table.done" : "tv.table", { table: table_no, round: current });
  return (
    <li class={`glance ${done ? "done" : ""} ${featured ? "featured" : ""}`} data-table={table_no}>
      <div class="top-cloth" role="img" aria-label={label}>
        <b>{table_no}</b>
        <span>{pips}</span>
      </div>
      {seats}
    </li>
  );
}
