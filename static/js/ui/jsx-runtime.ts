// The compiler turns each tag into a call of `jsx`. tsconfig.json points it here.
import { type ComponentChildren, type ComponentType, Fragment, h } from "preact";
import { speakAs } from "../core/i18n.ts";
import { PlayerContext, usePlayer } from "./use-player.ts";

export { Fragment, type JSX } from "preact";

type Props = { children?: ComponentChildren };

const isText = (child: unknown) =>
  typeof child === "number" || (typeof child === "string" && child !== "");

const speaking = new WeakMap();

/** A part may be redrawn by itself at any time, and must then use its own player's language. */
function inItsLanguage(part: any) {
  if (!speaking.has(part)) {
    speaking.set(part, (props: object) => {
      speakAs(usePlayer().tongue);
      return part(props);
    });
  }
  return speaking.get(part);
}

function wrapText(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapText);
  return isText(child) ? h("span", { textContent: child }) : child;
}

/**
 * A browser that translates a page swaps its text nodes for its own, and preact would go on
 * updating the old ones. So all text is set as an element's `textContent`, which replaces whatever
 * is there. Text that stands beside other elements gets a span for the purpose.
 */
export function jsx(type: string | ComponentType<Props>, props: Props, key?: string | number) {
  const { children, ...rest } = { ...props, key };
  if (type === Fragment) return h(Fragment, rest, wrapText(children));
  if (type === PlayerContext.Provider) return h(type, rest, children);
  if (typeof type !== "string") return h(inItsLanguage(type), rest, children);
  const drawn = [children].flat(2).filter((child) => child || child === 0);
  if (drawn.length > 0 && drawn.every(isText))
    return h(type, { ...rest, textContent: drawn.join("") });
  return h(type, rest, wrapText(children));
}

export { jsx as jsxs };
