// How the standings have changed since they were last shown.
import type { Listed } from "./screen-name.ts";

export type Row = Pick<Listed, "id" | "name" | "pig" | "coat" | "points" | "place"> & {
  gained?: number;
};

// A smaller rise is only a matter of ties.
const LEAST_CLIMB = 3;

/**
 * The leaders include anyone who has left, as the podium will. The list of the seated supplies the
 * rest, who matter only when they climb.
 */
export const rankingOf = (leaders: Row[], seated: Listed[]): Row[] => [
  ...leaders,
  ...seated.filter(({ id, place }) => place && !leaders.some((leader) => leader.id === id)),
];

/**
 * Returns everyone as they stood `before`, and as they stand now. Without `before`, as after a
 * reload, the two are the same.
 */
export function reshuffleOf(people: Row[], before: Row[] | null): { from: Row[]; to: Row[] } {
  if (!before) return { from: people, to: people };
  const earlier = new Map(before.map((person) => [person.id, person]));
  const to = people.map((p) => ({ ...p, gained: p.points - (earlier.get(p.id)?.points ?? 0) }));
  const from = to.map((p) => ({
    ...p,
    points: p.points - p.gained,
    place: earlier.get(p.id)?.place ?? people.length,
  }));
  // Ties go by name, or the order would give away who did best.
  return { from: from.sort((a, b) => a.place - b.place || a.name.localeCompare(b.name)), to };
}

/** Finds whoever has passed the most people, if anyone has passed a few. */
export function biggestClimb(
  people: Row[],
  before: Row[] | null,
): { name: string; count: number } | undefined {
  const places = new Map(before?.map(({ id, place }) => [id, place]));
  return people
    .map(({ id, name, place }) => ({ name, count: (places.get(id) ?? 0) - (place ?? 0) }))
    .filter(({ count }) => count >= LEAST_CLIMB)
    .sort((a, b) => b.count - a.count)[0];
}
