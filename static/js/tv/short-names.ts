// A sentence on this screen has only so many lines, and one letter can be as wide as ten.
import type { Translator } from "../core/translator.ts";

// The screens have room for a name of the greatest length in the widest of ordinary letters.
const WIDEST = "W".repeat(20);
// A text calls a person by one of these.
const NAMES = ["name", "one", "other"];

let pen: CanvasRenderingContext2D | null = null;

function shorten(name: string): string {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return name;
  pen.font = "600 16px Fredoka, sans-serif";
  const most = pen.measureText(WIDEST).width;
  if (pen.measureText(name).width <= most) return name;
  // A letter stays with its accents, and an emoji with those that are joined to it.
  const letters = name.match(/\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\P{M})*/gu) ?? [];
  let kept = letters.length - 1;
  const cut = () => `${letters.slice(0, kept).join("")}…`;
  while (kept > 1 && pen.measureText(cut()).width > most) kept--;
  return kept > 0 ? cut() : name;
}

/** Gives a translator that cuts a very wide name short, so that the words round it are seen. */
export function withShortNames(t: Translator): Translator {
  function write(key: TextKey, values: Record<string, string | number> = {}) {
    const short = { ...values };
    for (const it of NAMES) if (it in short) short[it] = shorten(`${short[it]}`);
    return t(key, short);
  }
  return Object.assign(write, t, {
    list: (names: string[]) => t.list(names.map(shorten)),
    shortList: (names: string[], total?: number) => t.shortList(names.map(shorten), total),
  });
}
