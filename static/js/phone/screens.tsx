// One player's screens, from the join form to the winners.

import { useLayoutEffect } from "preact/hooks";
import { useScreenFocus } from "../ui/input/focus.ts";
import { createPane, mount } from "../ui/pane.tsx";
import { Claims } from "../ui/people/claims.tsx";
import { OpenedLink } from "../ui/people/private-link.tsx";
import { Reactions } from "../ui/reactions.tsx";
import { startAnnouncements } from "./announcements.ts";
import { Bar } from "./bar.tsx";
import { Join, Loading } from "./door/join.tsx";
import { Shut } from "./door/shut.tsx";
import { Edge } from "./flat/edge.tsx";
import { WarmUp } from "./lessons/warm-up.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import type { LocalPlayer } from "./player/player.ts";
import { screenName } from "./player/screen-name.ts";
import type { Device } from "./player/use-player.tsx";
import { AsPlayer, usePlayer, usePlayerStore } from "./player/use-player.tsx";
import { usePickingUp } from "./put-down.ts";
import { keepRecord } from "./record/keep.ts";
import { BuildUp } from "./results/build-up.tsx";
import { Result } from "./results/result.tsx";
import { Shown } from "./results/shown.tsx";
import { Standings } from "./results/standings.tsx";
import { Winners } from "./results/winners.tsx";
import { belongsElsewhere } from "./seat.ts";
import { Sheets } from "./sheets/index.tsx";
import { watchKeyboard } from "./table/keys.ts";
import { recallPictureCards } from "./table/picture-cards.tsx";
import { Table } from "./table/table.tsx";
import "./screens.css";

const SCREENS = {
  lobby: Lobby,
  lesson: WarmUp,
  table: Table,
  shown: Shown,
  buildUp: BuildUp,
  result: Result,
  standings: Standings,
  winners: Winners,
};

export function startPlayer(player: LocalPlayer) {
  startAnnouncements(player);
  watchKeyboard(player);
  recallPictureCards(player);
  keepRecord(player);
}

/** Draws a player's screens in `root`. Returns them as they are there, and a way to take them away. */
export function showPlayer(local: LocalPlayer, root: HTMLElement, device: Device) {
  const pane = createPane(root);
  const player = { ...local, pane, device };
  const unmount = mount(
    player,
    <AsPlayer player={player}>
      <Screens />
    </AsPlayer>,
  );
  root.dataset.testid = "pane";
  function hide() {
    unmount();
    delete root.dataset.testid;
  }
  return { player, hide };
}

function Screens() {
  const { pane } = usePlayer();
  const room = usePlayerStore((s) => s.server.room);
  const screen = usePlayerStore(screenName);
  const flat = usePlayerStore((s) => s.screen.device.flat);
  const leaving = usePlayerStore(belongsElsewhere);
  useScreenFocus(screen, room?.phase === "round");
  usePickingUp();
  useLayoutEffect(() => {
    pane.frame.classList.toggle("playing", (screen === "table" || screen === "lesson") && !leaving);
  }, [screen, leaving]);

  if (leaving) return <Loading />;
  if (screen === "join") return <Join room={room} />;
  if (screen === "shut" || !room) return <Shut room={room} />;
  if (flat) return <Edge room={room} />;
  const Screen = SCREENS[screen];
  return (
    <div class="room">
      {screen !== "lesson" && <Bar room={room} screen={screen} />}
      <Claims />
      {screen !== "lesson" && <OpenedLink />}
      <Screen room={room} />
      <Reactions room={room} />
      <Sheets room={room} />
    </div>
  );
}
