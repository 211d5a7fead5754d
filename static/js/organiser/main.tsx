// The entry point of the organiser's page: the shared screen, with a bar of controls.
import { openSharedScreen } from "../tv/viewer.ts";
import { find } from "../ui/find.ts";
import "../ui/page.css";
import { useEffect } from "preact/hooks";
import { boot } from "../core/boot.ts";
import { followLink } from "../core/link.ts";
import { SharedScreen } from "../tv/shared-screen.tsx";
import { stayAwake } from "../ui/awake.ts";
import { guardBack } from "../ui/input/back.ts";
import { createPane, mount } from "../ui/pane.tsx";
import { useStore, useViewer } from "../ui/use-viewer.ts";
import { Controls } from "./controls.tsx";
import { isRemote, Remote } from "./remote.tsx";
import "./main.css";

function Organiser() {
  const { memory } = useViewer();
  const room = useStore((s) => s.server.room);
  const gone = useStore((s) => s.server.link === "gone");
  useEffect(() => {
    if (gone) memory.forgetRoom(boot.code);
    else if (room?.organiser) memory.rememberRoom(room);
    // This browser has a seat, perhaps taken in another tab, and needs its cards.
    else if (room?.you) location.replace(`${boot.base}/r/${boot.code}`);
  }, [gone, room?.organiser, room?.you, room?.settings.title]);
  const screen =
    !gone && room && isRemote(room) ? (
      <Remote room={room} />
    ) : (
      <main class="tv above-bar">
        <SharedScreen />
      </main>
    );
  return (
    <>
      {screen}
      <Controls room={gone ? null : room} gone={gone} />
    </>
  );
}

async function start() {
  const viewer = await openSharedScreen();
  const asked = new URLSearchParams(location.hash.slice(1));
  viewer.memory.adoptToken(asked);
  followLink(viewer);
  if (asked.has("setup")) viewer.openSheet({ name: "setup" });
  viewer.connect(viewer.memory.seatToken(), viewer.memory.links);
  history.replaceState(history.state, "", location.pathname);
  guardBack(() => [viewer])(viewer);
  stayAwake();
  mount({ ...viewer, pane: createPane(find("#app", HTMLElement)) }, <Organiser />);
}

start();
