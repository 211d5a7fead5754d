// The entry point of the TV page.

import { find } from "../ui/find.ts";
import { openSharedScreen } from "./viewer.ts";
import "../ui/page.css";
import { newToken, tabStorage } from "../core/storage.ts";
import { stayAwake } from "../ui/awake.ts";
import { createPane, mount } from "../ui/pane.tsx";
import { SharedScreen } from "./shared-screen.tsx";

async function start() {
  const viewer = await openSharedScreen();
  // The browser's own token may hold a seat. The TV keeps another, to get back into a locked room.
  const token = tabStorage.get("tv-token") ?? newToken();
  tabStorage.set("tv-token", token);
  viewer.connect(token);
  stayAwake();
  mount({ ...viewer, pane: createPane(find(".tv", HTMLElement)) }, <SharedScreen />);
}

start();
