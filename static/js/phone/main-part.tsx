import type { ComponentChildren } from "preact";
import { usePlayerStore } from "./player/use-player.tsx";

/**
 * The main part of a player's screen. A page has only one `main`, so a pane that shares it has none.
 */
export function Main({
  children,
  ...props
}: {
  children: ComponentChildren;
  class: string;
  onContextMenu?: (event: Event) => void;
}) {
  const shared = usePlayerStore((s) => s.screen.device.shared);
  const Tag = shared ? "div" : "main";
  return (
    <Tag data-main {...props}>
      {children}
    </Tag>
  );
}
