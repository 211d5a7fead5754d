import type { ComponentChildren } from "preact";
import { useSelected } from "../../ui/use-viewer.ts";
import { Words } from "../../ui/use-words.ts";
import { AsPlayer, type PlayerOnScreen } from "../player/use-player.tsx";

/** Somebody at the table, and how many degrees their side is turned: on it, and on the screen. */
export interface Side {
  player: PlayerOnScreen;
  turn: number;
  turnOnScreen: number;
}

/** Whatever is inside acts as this person, and is in their language. */
export const AtSide = ({
  side: { player },
  children,
}: {
  side: Side;
  children: ComponentChildren;
}) => (
  <AsPlayer player={player}>
    <Words.Provider value={useSelected(player, (s) => s.t)}>{children}</Words.Provider>
  </AsPlayer>
);
