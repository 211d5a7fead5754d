// A pane is one player's part of the page. Their screens lay out to it, and never to the window.

import type { VNode } from "preact";
import { render } from "preact";
import { markLanguage, speakAs } from "../core/i18n.ts";
import type { LocalPlayer } from "../core/player.ts";
import { createShield } from "./input/late-taps.ts";
import type { Device } from "./use-player.ts";
import { PlayerContext } from "./use-player.ts";
import "./pane.css";

export type Pane = ReturnType<typeof createPane>;

/**
 * Draws a player's screens in place of whatever `root` holds. With the class `boxed`, it is a box
 * that scrolls by itself. Otherwise it is the whole page, which a phone's browser must scroll.
 * Returns a function that takes the screens away again.
 */
export function mount(root: Element | null, player: LocalPlayer, screens: VNode, device?: Device) {
  const pane = createPane(root as HTMLElement);
  const hook = (value: unknown) => value;
  player.tongue.frame = pane.frame;
  markLanguage(player.tongue);
  // Whatever a tap writes, such as a team's name, is in the language of whoever tapped.
  pane.content.addEventListener("click", () => speakAs(player.tongue), true);
  render(
    <PlayerContext.Provider value={{ ...player, pane, hook, device }}>
      {screens}
    </PlayerContext.Provider>,
    pane.content,
  );
  return () => {
    render(null, pane.content);
    pane.remove();
  };
}

const div = (className: string) => Object.assign(document.createElement("div"), { className });

function createPane(root: HTMLElement) {
  const boxed = root.classList.contains("boxed");
  const frame = boxed ? root : document.documentElement;
  const [content, gauge, ruler] = [div("pane-content"), div("pane-gauge"), div("pane-ruler")];
  root.textContent = "";
  root.append(content, gauge, ruler);
  const shield = createShield(root, content);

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
    scroller: boxed ? content : document.documentElement,
    shield,
    remove() {
      observer.disconnect();
      shield.lower();
      frame.classList.remove("landscape", "roomy", "sideways", "narrow", "cramped", "playing");
    },
  };
}
