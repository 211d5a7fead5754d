// Chance that every screen agrees on, because each works it out from the same text.

/** Returns a number from 0 up to 1. This is FNV-1a, stirred so that like texts land far apart. */
export function seededRandom(seed: string) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) hash = Math.imul(hash ^ seed.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash >>> 0) / 2 ** 32;
}

/** Returns the numbers below `count`, in an order that depends only on the seed. */
export const shuffled = (count: number, seed: string): number[] =>
  Array.from({ length: count }, (_, i) => i).sort(
    (a, b) => seededRandom(a + seed) - seededRandom(b + seed),
  );
