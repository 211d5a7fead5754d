// A pig as one image, not a dozen shapes, so that a slow television can draw two hundred of them.

import { render } from "preact";
import type { Face } from "./pig.ts";
import { Pig } from "./pig.ts";

type Props = { pig: number; coat?: number; face?: Face };

const pictures = new Map<string, string>();

export function pictureOf({ pig, coat = 0, face = "rest" }: Props) {
  const key = `${pig} ${coat} ${face}`;
  if (!pictures.has(key)) {
    const box = document.createElement("div");
    render(<Pig pig={pig} coat={coat} face={face} />, box);
    // Firefox paints no picture on a canvas unless it has a size of its own.
    for (const side of ["width", "height"]) box.children[0].setAttribute(side, "100");
    const svg = new XMLSerializer().serializeToString(box.children[0]);
    pictures.set(key, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return pictures.get(key) ?? "";
}

export const Sprite = (props: Props) => <img class="face" alt="" src={pictureOf(props)} />;
