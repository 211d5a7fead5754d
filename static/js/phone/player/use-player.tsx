// A phone's parts find their player here. The parts that it shares with other pages see a viewer.
import { type ComponentChildren, createContext } from "preact";
import {
  useProvided,
  useSelected,
  ViewerContext,
  type ViewerOnScreen,
} from "../../ui/use-viewer.ts";
import type { LocalPlayer } from "./player.ts";
import type { PlayerState } from "./state.ts";

/** `close` ends this pane. */
export type Device = { add: () => void; turn: () => void; close: () => void };
export type PlayerOnScreen = LocalPlayer &
  Omit<ViewerOnScreen, keyof LocalPlayer> & { device: Device };

const PlayerContext = createContext<PlayerOnScreen | null>(null);

export const AsPlayer = ({
  player,
  children,
}: {
  player: PlayerOnScreen;
  children: ComponentChildren;
}) => (
  <PlayerContext.Provider value={player}>
    <ViewerContext.Provider value={player}>{children}</ViewerContext.Provider>
  </PlayerContext.Provider>
);

export const usePlayer = () => useProvided(PlayerContext);

export const usePlayerStore = <Part,>(select: (state: PlayerState) => Part) =>
  useSelected(usePlayer(), select);
