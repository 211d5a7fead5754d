// A heat has more results than anyone could read, so the shared screen picks out the best.

import { nameOf } from "../core/room.ts";
import type { Translator } from "../core/translator.ts";
import type { Glance } from "../protocol";
import type { Room } from "../types";
import { callouts } from "../ui/results/callouts.ts";
import { hadFour } from "../ui/results/verdict.tsx";

export type NewsItem = {
  kind: keyof typeof WORTH;
  player: string;
  text: string;
  deal: string;
  table: number;
};

const WORTH = { streak: 6, fooled: 5, comeback: 4, photo_finish: 3, quick: 2, four: 1 };
const QUICK_MS = 450;

/** `room` must be able to name everyone at the table. */
export function newsAt(t: Translator, room: Room, { table_no, result }: Glance): NewsItem[] {
  if (!result?.first) return [];
  const { deal, first, four, reactions } = result;
  const quick = Object.keys(reactions)
    .filter((player) => player !== first)
    .map((player) => ({ player, ms: reactions[player] ?? 0 }))
    .filter(({ ms }) => ms > 0 && ms <= QUICK_MS)
    .sort((a, b) => a.ms - b.ms)
    .map(({ player, ms }) => ({
      kind: "quick" as const,
      player,
      text: t("tv.quick", { name: nameOf(room, player), time: t.seconds(ms) }),
    }));
  const plain = {
    kind: "four" as const,
    player: first,
    text: hadFour(t, room, first, four ?? ""),
  };
  return [...callouts(t, room, result), ...quick, plain].map((it) => ({
    ...it,
    deal,
    table: table_no,
  }));
}

/** Chooses the best item of a round that has had no mention, and avoids two alike in a row. */
export function nextItem(items: NewsItem[], told: NewsItem[]): NewsItem | undefined {
  const last = told[told.length - 1];
  const worth = ({ kind }: NewsItem) => WORTH[kind] / (kind === last?.kind ? 2.5 : 1);
  return items
    .filter(({ deal }) => !told.some((it) => it.deal === deal))
    .sort((a, b) => worth(b) - worth(a))[0];
}
