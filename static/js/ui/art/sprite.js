// A pig as one image, not a dozen shapes, so that a slow television can draw two hundred of them.
import { render } from "preact";
import { html } from "../html.js";
import { Pig } from "./pig.js";

/** @typedef {{pig: number, coat?: number, face?: import("./pig.js").Face}} Props */

/** @type {Map<string, string>} */
const pictures = new Map();

/** @param {Props} props */
export function pictureOf({ pig, coat = 0, face = "rest" }) {
  const key = `${pig} ${coat} ${face}`;
  if (!pictures.has(key)) {
    const box = document.createElement("div");
    render(html`<${Pig} pig=${pig} coat=${coat} face=${face} />`, box);
    // Firefox paints no picture on a canvas unless it has a size of its own.
    for (const side of ["width", "height"]) box.children[0].setAttribute(side, "100");
    const svg = new XMLSerializer().serializeToString(box.children[0]);
    pictures.set(key, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return pictures.get(key) ?? "";
}

/** @param {Props} props */
export const Sprite = (props) => html`<img class="face" alt="" src=${pictureOf(props)} />`;
