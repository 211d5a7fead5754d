// The entry point of the organiser's page: the shared screen, with a bar of controls.
import "../ui/page.css";
import { useEffect } from "preact/hooks";
import { boot, readBoot } from "../core/boot.ts";
import { setLanguage, t, titleWith } from "../core/i18n.ts";
import { followLink } from "../core/link.ts";
import { createPlayer } from "../core/player.ts";
import { SharedScreen } from "../tv/shared-screen.tsx";
import { stayAwake } from "../ui/awake.ts";
import { guardBack } from "../ui/input/back.ts";
import { mount } from "../ui/pane.tsx";
import { usePlayer, useStore } from "../ui/use-player.ts";
import { Controls } from "./controls.tsx";
import { isRemote, Remote } from "./remote.tsx";
import "./main.css";

function Organiser() {
  const { memory } = usePlayer();
  const room = useStore((s) => s.server.room);
  const gone = useStore((s) => s.server.link === "gone");
  useStore((s) => s.screen.language);
  useEffect(() => {
    if (gone) memory.forgetRoom(boot.code);
    else if (room?.organiser) memory.rememberRoom(room);
    // This browser has a seat, perhaps taken in another tab, and needs its cards.
    else if (room?.you) location.replace(`${boot.base}/r/${boot.code}`);
  }, [gone, room?.organiser, room?.you, room?.settings.title]);
  const screen =
    !gone && isRemote(room) ? (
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
  readBoot();
  titleWith(() => t("title.screen", { code: boot.code }));
  await setLanguage();
  const player = createPlayer();
  const asked = new URLSearchParams(location.hash.slice(1));
  player.memory.adoptToken(asked);
  followLink(player);
  if (asked.has("setup")) player.openSheet({ name: "setup" });
  player.connect(player.memory.seatToken(), player.memory.links);
  history.replaceState(history.state, "", location.pathname);
  const watchBack = guardBack(() => [player]);
  watchBack(player);
  stayAwake();
  mount(document.getElementById("app"), player, <Organiser />);
}

start();
