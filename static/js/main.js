// The room page: which screen to show, inside the frame that they share.
import { useLayoutEffect } from "../vendor/hooks.js";
import { render } from "../vendor/preact.js";
import { stayAwake } from "./awake.js";
import { speak } from "./catalogue.js";
import { connect } from "./connection.js";
import "./cues.js";
import { html } from "./html.js";
import { guardBack } from "./input.js";
import { browser } from "./page.js";
import { Bar, Claims } from "./parts/bar.js";
import { Reactions } from "./parts/reactions.js";
import { Sheets } from "./parts/sheets.js";
import { Result, Shown, Winners } from "./screens/endings.js";
import { Join, Shut } from "./screens/join.js";
import { Lobby } from "./screens/lobby.js";
import { Table } from "./screens/table.js";
import { token } from "./seat.js";
import { setMuted } from "./sound.js";
import { store, update, useStore } from "./state.js";

/** @param {import("./types").Store} state */
function screenFor({ room, link, watching, putAway }) {
  if (link === "gone" || room?.outside) return Shut;
  if (!room || !(room.you || room.place || watching)) return Join;
  if (room.phase === "lobby") return Lobby;
  if (room.phase === "over") return putAway === room.game ? Lobby : Winners;
  if (room.phase === "result") return Result;
  return room.shown ? Shown : Table;
}

function App() {
  const room = useStore((s) => s.room);
  const Screen = useStore(screenFor);
  useStore((s) => s.language);
  useLayoutEffect(() => {
    guardBack();
    // An open sheet would hide the deal, or the verdict.
    if (room?.phase === "round") update({ sheet: "" });
  }, [room?.phase]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.documentElement.classList.toggle("playing", Screen === Table);
  }, [Screen]);

  if (!room || Screen === Join || Screen === Shut) return html`<${Screen} room=${room} />`;
  return html`<div class="room">
    <${Bar} room=${room} />
    <${Claims} room=${room} />
    <${Screen} room=${room} />
    <${Reactions} room=${room} />
    <${Sheets} room=${room} />
  </div>`;
}

await speak();
connect(token());
// People share what is in the address bar, and it must not carry a name or a language.
history.replaceState(history.state, "", location.pathname);
setMuted(browser.get("muted") === "1");
stayAwake();
store.language = document.documentElement.lang;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
app.replaceChildren();
render(html`<${App} />`, app);
