// A sentence on a TV or a flat tablet has only so many lines, and one letter can be as wide as ten.
import type { Translator } from "../core/translator.ts";

// A text calls a person by one of these.
const NAMES = ["name", "one", "other"];

let pen: CanvasRenderingContext2D | null = null;

function shorten(name: string, widest: number): string {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return name;
  pen.font = "600 16px Fredoka, sans-serif";
  const most = pen.measureText("W".repeat(widest)).width;
  if (pen.measureText(name).width <= most) return name;
  // A letter stays with its accents, and an emoji with those that are joined to it.
  const letters = name.match(/\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\P{M})*/gu) ?? [];
  let kept = letters.length - 1;
  const cut = () => `${letters.slice(0, kept).join("")}…`;
  while (kept > 0 && pen.measureText(cut()).width > most) kept--;
  return cut();
}

/** Gives a translator that cuts short any name wider than so many Ws, so that the rest is seen. */
export function withShortNames(t: Translator, widest = 20): Translator {
  const cut = (name: string) => shorten(name, widest);
  function write(key: TextKey, values: Record<string, string | number> = {}) {
    const short = { ...values };
    for (const it of NAMES) if (it in short) short[it] = cut(`${short[it]}`);
    return t(key, short);
  }
  return Object.assign(write, t, {
    list: (names: string[]) => t.list(names.map(cut)),
    shortList: (names: string[], total?: number) => t.shortList(names.map(cut), total),
  });
}
