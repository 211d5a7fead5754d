import { html } from "../ui/html.js";
import { useStore } from "../ui/use-player.js";

/**
 * The main part of a player's screen. A page has only one `main`, so a pane that shares it has none.
 * @param {{children: unknown}} props
 */
export function Main({ children, ...props }) {
  const shared = useStore((s) => s.screen.device.shared);
  return html`<${shared ? "div" : "main"} data-main ...${props}>${children}<//>`;
}
