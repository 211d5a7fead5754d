import htm from "htm";
import { h } from "preact";
import { speakAs } from "../core/i18n.js";
import { PlayerContext, usePlayer } from "./use-player.js";

/** @param {unknown} child */
const isText = (child) => typeof child === "number" || (typeof child === "string" && child !== "");

const speaking = new WeakMap();

/**
 * A part may be redrawn by itself at any time, and must then use its own player's language.
 * @param {(props: object) => unknown} part
 */
function inItsLanguage(part) {
  if (!speaking.has(part)) {
    speaking.set(part, (/** @type {object} */ props) => {
      speakAs(usePlayer().tongue);
      return part(props);
    });
  }
  return speaking.get(part);
}

/**
 * A browser that translates a page swaps its text nodes for its own, and preact would go on
 * updating the old ones. So all text is set as an element's `textContent`, which replaces whatever
 * is there. Text that stands beside other elements gets a span for the purpose.
 * @type {(type: any, props: object | null, ...children: any[]) => import("preact").VNode<any>}
 */
function element(type, props, ...children) {
  if (type === PlayerContext.Provider) return h(type, Object(props), ...children);
  if (typeof type !== "string") return h(inItsLanguage(type), props, ...children);
  const drawn = children.flat().filter((child) => child || child === 0);
  if (drawn.length > 0 && drawn.every(isText)) {
    return h(type, { ...props, textContent: drawn.join("") });
  }
  /** @type {(child: any) => any} */
  const wrap = (child) => {
    if (Array.isArray(child)) return child.map(wrap);
    return isText(child) ? h("span", { textContent: child }) : child;
  };
  return h(type, props, ...children.map(wrap));
}

/**
 * Markup as a tagged template. Whatever is interpolated stays text.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode}
 */
export const html = /** @type {any} */ (htm).bind(element);
