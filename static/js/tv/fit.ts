// Fits any number of like things into a box, as large as they can be.
import { useSize } from "../ui/use-size.ts";

/**
 * Returns the width of each of `count` cells that are `aspect` times as wide as they are tall.
 */
export function fit(
  count: number,
  aspect: number,
  width: number,
  height: number,
): { columns: number; cell: number } {
  let best = { columns: 1, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const cell = Math.floor(
      Math.min(width / columns, (aspect * height) / Math.ceil(count / columns)),
    );
    // Of two that tie, the one with fewer columns has the more even rows.
    if (cell > best.cell) best = { columns, cell };
  }
  return best;
}

/** Returns a ref for the box, and a style for the list that fills it. */
export function useFit(count: number, aspect: number) {
  const { box, width, height } = useSize();
  const { columns, cell } = fit(count, aspect, width, height);
  const style = {
    "--cell": `${cell}px`,
    "--row": `${cell / aspect}px`,
    width: `${columns * cell + 1}px`,
  };
  return { box, style, cell };
}
