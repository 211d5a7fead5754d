// The compiler turns each tag into a call of `jsx`. tsconfig.json points it here.
import { type ComponentChildren, type ComponentType, Fragment, h } from "preact";

export { Fragment, type JSX } from "preact";

type Props = { children?: ComponentChildren };

const isText = (child: unknown) =>
  typeof child === "number" || (typeof child === "string" && child !== "");

function wrapText(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapText);
  return isText(child) ? h("span", { textContent: `${child}` }) : child;
}

/**
 * A browser that translates a page swaps its text nodes for its own, and preact would go on
 * updating the old ones. So all text is set as an element's `textContent`, which replaces whatever
 * is there. Text that stands beside other elements gets a span for the purpose.
 */
export function jsx(type: string | ComponentType<Props>, props: Props, key?: string | number) {
  const { children, ...rest } = { ...props, key };
  if (type === Fragment) return h(Fragment, rest, wrapText(children));
  if (typeof type !== "string") return h(type, { ...props, key });
  const drawn = [children].flat(2).filter((child) => child || child === 0);
  if (drawn.length > 0 && drawn.every(isText))
    return h(type, { ...rest, textContent: drawn.join("") });
  return h(type, rest, wrapText(children));
}

export { jsx as jsxs };
