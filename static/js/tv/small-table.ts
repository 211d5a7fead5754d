// Where people sit at a table in miniature, in hundredths of its width and height from its middle.
import { type Point, seatRound } from "../ui/table/ring-layout.ts";

const TABLE = { x: 98, y: 98 };

/** A heat begins with at most eight at a table, but latecomers may join them. */
export const isPacked = (count: number) => count > 8;

/** This is a pig over its name, at the sizes that glance.css gives them. */
export const seatAmong = (count: number): Point =>
  isPacked(count) ? { x: 17, y: 20 } : { x: 26, y: 30 };

const layouts = new Map<number, Point[]>();

export function smallTable(count: number): Point[] {
  const spots = layouts.get(count) ?? seatRound(count, TABLE, seatAmong(count));
  layouts.set(count, spots);
  return spots;
}
