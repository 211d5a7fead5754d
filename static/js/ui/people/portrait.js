import { Pig } from "../art/pig.js";
import { html } from "../html.js";
import { splitWhereItDiffers } from "./names.js";
import "./portrait.css";

/**
 * A name keeps its own direction, and a browser that translates the page leaves it alone.
 * @param {{name: string}} props
 */
export const Name = ({ name }) => html`<bdi translate=${false}>${name}</bdi>`;

/**
 * This is for a place so narrow that the name may be cut short.
 * @param {{name: string, among: {name: string}[]}} props
 */
export function ShortName({ name, among }) {
  const parts = splitWhereItDiffers(
    name,
    among.map((other) => other.name),
  );
  if (parts.length === 1) return html`<${Name} name=${name} />`;
  return html`<bdi class="split" translate=${false}>${parts.map((part) => html`<span>${part}</span>`)}</bdi>`;
}

/** @param {{player: import("../../types").Player, face?: import("../art/pig.js").Face}} props */
export const Portrait = ({ player, face }) =>
  html`<span class="face"><${Pig} pig=${player.pig} coat=${player.coat} face=${face} /></span><${Name} name=${player.name} />`;

/**
 * A short text round a name. If it does not fit, the name is cut at its own end.
 * @param {{write: (name: string) => string, name: string}} props
 */
export function Named({ write, name }) {
  const [before, after] = write("\0").split(/\u2068?\0\u2069?/);
  return html`<span class="named-text">${before}<${Name} name=${name} />${after}</span>`;
}
