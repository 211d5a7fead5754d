// The entry point of the TV page.
import "../ui/page.css";
import { boot, readBoot } from "../core/boot.js";
import { setLanguage, t, titleWith } from "../core/i18n.js";
import { createPlayer } from "../core/player.js";
import { newToken, tabStorage } from "../core/storage.js";
import { stayAwake } from "../ui/awake.js";
import { html } from "../ui/html.js";
import { mount } from "../ui/pane.js";
import { SharedScreen } from "./shared-screen.js";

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
  mount(document.querySelector(".tv"), player, html`<${SharedScreen} />`);
}

start();
