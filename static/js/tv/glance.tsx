// One of a heat's tables, in miniature. It is drawn from `overview`, which ignores signals.

import type { Glance as Table } from "../protocol";
import { Sprite } from "../ui/art/sprite.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { useWords } from "../ui/use-words.ts";
import { isPacked, smallTable } from "./small-table.ts";
import "./glance.css";

export const TABLE_ASPECT = 1.45;
// In a table that is narrower than this, the smallest text leaves a name room for only one line.
export const TWO_LINES_PX = 270;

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
  const spots = smallTable(sitters.length);
  const seats = sitters.map(({ id, name, pig, coat, away }, seat) => {
    const face = id === result?.first ? "happy" : id === result?.loser ? "sad" : "rest";
    return (
      <div
        key={id}
        class={`sitter ${face} ${away ? "away" : ""}`}
        style={{ left: `${50 + spots[seat].x}%`, top: `${50 + spots[seat].y}%` }}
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
    <li
      class={`glance ${done ? "done" : ""} ${featured ? "featured" : ""} ${isPacked(sitters.length) ? "packed" : ""}`}
      data-table={table_no}
    >
      <div class="top-cloth" role="img" aria-label={label}>
        <b>{table_no}</b>
        <span>{pips}</span>
      </div>
      {seats}
    </li>
  );
}
