// A pig as one image, not a dozen shapes, so that a slow television can draw two hundred of them.
import { render } from "preact";
import { Pig } from "../ui/art/pig.js";
import { html } from "../ui/html.js";

/** @typedef {{pig: number, face?: import("../ui/art/pig.js").Face}} Props */

/** @type {Map<string, string>} */
const pictures = new Map();

/** @param {Props} props */
function pictureOf({ pig, face = "rest" }) {
  const key = `${pig} ${face}`;
  if (!pictures.has(key)) {
    const box = document.createElement("div");
    render(html`<${Pig} pig=${pig} face=${face} />`, box);
    const svg = new XMLSerializer().serializeToString(box.children[0]);
    pictures.set(key, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return pictures.get(key);
}

/** @param {Props} props */
export const Sprite = (props) => html`<img class="face" alt="" src=${pictureOf(props)} />`;
