// The entry point of the TV page.

import { stayAwake } from "../awake.js";
import { boot, readBoot } from "../boot.js";
import { connect } from "../connection.js";
import { html } from "../html.js";
import { setLanguage, t, titleWith } from "../i18n.js";
import { mount } from "../mount.js";
import { newToken, tabStorage } from "../storage.js";
import { SharedScreen } from "./screen.js";

async function start() {
  readBoot();
  titleWith(() => t("title.screen", { code: boot.code }));
  await setLanguage();
  // The browser's own token may hold a seat. The TV keeps another, to get back into a locked room.
  const token = tabStorage.get("tv-token") ?? newToken();
  tabStorage.set("tv-token", token);
  connect(token);
  stayAwake();
  mount(".tv", html`<${SharedScreen} />`);
}

start();
