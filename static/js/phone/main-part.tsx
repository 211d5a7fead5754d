import { useStore } from "../ui/use-player.ts";

/**
 * The main part of a player's screen. A page has only one `main`, so a pane that shares it has none.
 */
export function Main({ children, ...props }: { children: unknown }) {
  const shared = useStore((s) => s.screen.device.shared);
  const Tag = shared ? "div" : "main";
  return (
    <Tag data-main {...props}>
      {children}
    </Tag>
  );
}
