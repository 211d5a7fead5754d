// Everything past the join form. load-game.js fetches this, and all that it imports, ahead of need.

import { useLayoutEffect } from "../vendor/hooks.js";
import { keepRecord } from "./alone/keep.js";
import { startAnnouncements } from "./announcements.js";
import { html } from "./html.js";
import { watchKeyboard } from "./input/keys.js";
import { Bar } from "./parts/bar.js";
import { Claims } from "./parts/claims.js";
import { Reactions } from "./parts/reactions.js";
import { setUpReactionClock } from "./reaction-clock.js";
import { BuildUp } from "./screens/build-up.js";
import { Lobby } from "./screens/lobby.js";
import { Result } from "./screens/result.js";
import { Shown } from "./screens/shown.js";
import { Standings } from "./screens/standings.js";
import { Table } from "./screens/table.js";
import { Winners } from "./screens/winners.js";
import { Sheets } from "./sheets/index.js";
import { recallPictureCards } from "./show/picture-cards.js";
import { startSound } from "./sound.js";

const SCREENS = {
  lobby: Lobby,
  table: Table,
  shown: Shown,
  buildUp: BuildUp,
  result: Result,
  standings: Standings,
  winners: Winners,
};

export function start() {
  setUpReactionClock();
  startSound(navigator.userActivation?.hasBeenActive);
  startAnnouncements();
  watchKeyboard();
  recallPictureCards();
  keepRecord();
}

/** @param {RoomProps & {screen: keyof typeof SCREENS}} props */
export function Game({ room, screen }) {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle("playing", screen === "table");
    return () => classList.remove("playing");
  }, [screen]);
  return html`<div class="room">
    <${Bar} room=${room} screen=${screen} />
    <${Claims} room=${room} />
    <${SCREENS[screen]} room=${room} />
    <${Reactions} room=${room} />
    <${Sheets} room=${room} />
  </div>`;
}
