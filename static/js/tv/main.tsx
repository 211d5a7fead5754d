// The entry point of the TV page.
import "../ui/page.css";
import { boot, readBoot } from "../core/boot.ts";
import { setLanguage, t, titleWith } from "../core/i18n.ts";
import { createPlayer } from "../core/player.ts";
import { newToken, tabStorage } from "../core/storage.ts";
import { stayAwake } from "../ui/awake.ts";
import { mount } from "../ui/pane.tsx";
import { SharedScreen } from "./shared-screen.tsx";

async function start() {
  readBoot();
  titleWith(() => t("title.screen", { code: boot.code }));
  await setLanguage();
  // The browser's own token may hold a seat. The TV keeps another, to get back into a locked room.
  const token = tabStorage.get("tv-token") ?? newToken();
  tabStorage.set("tv-token", token);
  const player = createPlayer();
  player.connect(token);
  stayAwake();
  mount(document.querySelector(".tv"), player, <SharedScreen />);
}

start();
