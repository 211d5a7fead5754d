// One player's screens, from the join form to the winners.

import { useLayoutEffect } from "preact/hooks";

import { screenName } from "../core/room.js";
import { html } from "../ui/html.js";
import { useScreenFocus } from "../ui/input/focus.js";
import { mount } from "../ui/pane.js";
import { Claims } from "../ui/people/claims.js";
import { OpenedLink } from "../ui/people/private-link.js";
import { Reactions } from "../ui/reactions.js";
import { usePlayer, useStore } from "../ui/use-player.js";
import { startAnnouncements } from "./announcements.js";
import { Bar } from "./bar.js";
import { Join, Loading } from "./door/join.js";
import { Shut } from "./door/shut.js";
import { WarmUp } from "./lessons/warm-up.js";
import { Lobby } from "./lobby/lobby.js";
import { usePickingUp } from "./put-down.js";
import { keepRecord } from "./record/keep.js";
import { BuildUp } from "./results/build-up.js";
import { Result } from "./results/result.js";
import { Shown } from "./results/shown.js";
import { Standings } from "./results/standings.js";
import { Winners } from "./results/winners.js";
import { belongsElsewhere, keepSeat } from "./seat.js";
import { Sheets } from "./sheets/index.js";
import { watchKeyboard } from "./table/keys.js";
import { recallPictureCards } from "./table/picture-cards.js";
import { Table } from "./table/table.js";
import "./screens.css";

/** @import { LocalPlayer } from "../core/player.js" */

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

/** @param {LocalPlayer} player */
export function startPlayer(player) {
  keepSeat(player);
  player.connect(player.memory.seatToken(), player.memory.links);
  startAnnouncements(player);
  watchKeyboard(player);
  recallPictureCards(player);
  keepRecord(player);
}

/**
 * Draws a player's screens in `root`, and returns a function that takes them away.
 * @type {(player: LocalPlayer, root: HTMLElement, device: import("../ui/use-player.js").Device) => () => void}
 */
export function showPlayer(player, root, device) {
  const hide = mount(root, player, html`<${Screens} />`, device);
  root.dataset.testid = "pane";
  return () => {
    hide();
    delete root.dataset.testid;
  };
}

function Screens() {
  const { pane } = usePlayer();
  const room = useStore((s) => s.server.room);
  const screen = useStore(screenName);
  const leaving = useStore(belongsElsewhere);
  useStore((s) => s.screen.language);
  useScreenFocus(screen, room?.phase === "round");
  usePickingUp();
  useLayoutEffect(() => {
    pane.frame.classList.toggle("playing", (screen === "table" || screen === "lesson") && !leaving);
  }, [screen, leaving]);

  if (leaving) return html`<${Loading} />`;
  if (screen === "join") return html`<${Join} room=${room} />`;
  if (screen === "shut") return html`<${Shut} room=${room} />`;
  return html`<div class="room">
    ${screen !== "lesson" && html`<${Bar} room=${room} screen=${screen} />`}
    <${Claims} />
    ${screen !== "lesson" && html`<${OpenedLink} />`}
    <${SCREENS[screen]} room=${room} />
    <${Reactions} room=${room} />
    <${Sheets} room=${room} />
  </div>`;
}
