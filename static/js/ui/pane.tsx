// A pane is one viewer's part of the page. Their screens lay out to it, and never to the window.

import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { markLanguage } from "../core/language.ts";
import { createShield, guardDoubleTaps } from "./input/late-taps.ts";
import { useSelected, ViewerContext, type ViewerOnScreen } from "./use-viewer.ts";
import { Words } from "./use-words.ts";

export type Pane = ReturnType<typeof createPane>;

/** Draws a viewer's screens in their pane, and returns a function that takes both away. */
export function mount(viewer: ViewerOnScreen, screens: VNode) {
  const { pane } = viewer;
  render(<Provide viewer={viewer}>{screens}</Provide>, pane.content);
  // preact leaves the server's form where it is, unless the first screen has adopted it.
  pane.content.querySelector(".splash")?.remove();
  return () => {
    render(null, pane.content);
    pane.remove();
  };
}

function Provide({ viewer, children }: { viewer: ViewerOnScreen; children: VNode }) {
  const t = useSelected(viewer, (s) => s.t);
  useLayoutEffect(() => void markLanguage(viewer.pane.frame, t), [t]);
  return (
    <ViewerContext.Provider value={viewer}>
      <Words.Provider value={t}>{children}</Words.Provider>
    </ViewerContext.Provider>
  );
}

const div = (className: string) => Object.assign(document.createElement("div"), { className });

/**
 * Takes the place of whatever `root` holds. With the class `boxed`, it is a box that scrolls by
 * itself. Otherwise it is the whole page, which a phone's browser must scroll.
 */
export function createPane(root: HTMLElement) {
  const boxed = root.classList.contains("boxed");
  const frame = boxed ? root : document.documentElement;
  // preact adopts a form that the server wrote, so its field keeps the focus and the keyboard.
  const served = root.querySelector<HTMLElement>(".pane-content");
  const [content, gauge, ruler] = [
    served ?? div("pane-content"),
    div("pane-gauge"),
    div("pane-ruler"),
  ];
  if (served) {
    // Chromium keeps a text node that is set to the same words, and preact would then remove it.
    for (const it of served.querySelectorAll("*")) if (!it.firstElementChild) it.textContent = "";
  } else {
    root.textContent = "";
    root.append(content);
  }
  root.append(gauge, ruler);
  const shield = createShield(root);
  guardDoubleTaps();

  // The oldest browsers have no container queries, so styles go by these classes and units.
  function measure() {
    const { offsetWidth: width, offsetHeight: height } = gauge;
    const landscape = width >= (boxed ? 500 : 560) && width / height >= 5 / 4;
    const roomy = Math.min(width, height) >= 600;
    frame.classList.toggle("landscape", landscape);
    frame.classList.toggle("roomy", roomy);
    // Only a pane that is too low for anything else has its cards beside the table.
    frame.classList.toggle("sideways", landscape && !roomy);
    frame.classList.toggle("narrow", width <= 360);
    frame.classList.toggle("cramped", width <= ruler.offsetWidth);
    if (!boxed) return;
    frame.style.setProperty("--vw", `${width / 100}px`);
    frame.style.setProperty("--vh", `${height / 100}px`);
  }
  const observer = new ResizeObserver(measure);
  observer.observe(gauge);
  observer.observe(ruler);
  measure();

  return {
    content,
    /** A class that is set here applies to the whole pane. */
    frame,
    /** Escape and Tab go to whichever pane has the focus. */
    hasKeys: () => !boxed || root.contains(document.activeElement),
    /** Whoever resizes a box calls this, so that nothing is laid out by its former shape. */
    measure,
    scroller: boxed ? content : document.documentElement,
    shield,
    remove() {
      observer.disconnect();
      for (const part of [content, gauge, ruler]) part.remove();
      frame.classList.remove("landscape", "roomy", "sideways", "narrow", "cramped", "playing");
    },
  };
}
