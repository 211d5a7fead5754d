// Paints a player's card as a picture to keep.

import type { Translator } from "../../core/translator.ts";
import { pictureOf } from "../art/sprite.tsx";
import type { Worded } from "./card.tsx";

const [WIDTH, HEIGHT] = [1080, 1350];
const MARGIN = 60;
const PIG = 380;

/** As on the screen, what somebody typed runs in its own direction. */
const byItself = (text: string) => `\u2068${text}\u2069`;

export async function paintCard(
  t: Translator,
  { room, date, name, pig, coat, headline, facts, awards }: Worded,
) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const brush = canvas.getContext("2d") ?? noCanvas();
  const style = getComputedStyle(document.documentElement);
  const inner = WIDTH - 4 * MARGIN;
  canvas.dir = t.direction;
  brush.textAlign = "center";

  function fill(colour: string, ...box: [number, number, number, number]) {
    brush.fillStyle = style.getPropertyValue(colour);
    brush.fillRect(...box);
  }
  function write(
    text: string,
    size: number,
    y: number,
    x: number = WIDTH / 2,
    width: number = inner,
  ) {
    brush.fillStyle = style.getPropertyValue("--ink");
    brush.font = `600 ${size}px ${style.fontFamily}`;
    const fit = Math.min(1, width / brush.measureText(text).width);
    brush.font = `600 ${size * fit}px ${style.fontFamily}`;
    brush.fillText(text, x, y);
  }

  fill("--cloth", 0, 0, WIDTH, HEIGHT);
  fill("--cream", MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);
  write(room.map(byItself).join(" · "), 56, 160);
  const image = Object.assign(new Image(), { src: pictureOf({ pig, coat, face: "happy" }) });
  await image.decode();
  brush.drawImage(image, (WIDTH - PIG) / 2, 200, PIG, PIG);
  write(byItself(name), 72, 660);
  write(headline, 130, 800);
  const column = inner / facts.length;
  facts.forEach(([label, value], i) => {
    const x = 2 * MARGIN + column * (i + 0.5);
    write(value, 72, 950, x, column - 20);
    write(label, 38, 1005, x, column - 20);
  });
  if (awards.length > 0) {
    fill("--gold", MARGIN, 1065, WIDTH - 2 * MARGIN, 100);
    write(awards.map((award) => `★ ${award}`).join("  "), 52, 1133);
  }
  write(date, 36, 1245);
  return canvas;
}

function noCanvas(): never {
  throw new Error("This browser cannot paint.");
}
