// The shared screen: a side that invites people in, and a stage that follows the game.
import { render } from "../../vendor/preact.js";
import { stayAwake } from "../awake.js";
import { speak, t } from "../catalogue.js";
import { connect } from "../connection.js";
import { html } from "../html.js";
import { boot, secret, tab } from "../page.js";
import { Awards, Evening, Podium } from "../parts/honours.js";
import { Reactions } from "../parts/reactions.js";
import { useStore } from "../state.js";
import { Lobby } from "./lobby.js";
import { Result } from "./result.js";
import { Side } from "./side.js";
import { Table } from "./table.js";

/** @param {RoomProps} props */
const Winners = ({ room }) => html`<${Side} room=${room} />
  <section class="stage honours" data-testid="winners">
    <${Podium} room=${room} />
    <${Awards} room=${room} />
    <${Evening} room=${room} />
  </section>`;

/** @param {{title: string, text: string}} props */
const Message = ({ title, text }) => html`<div class="message" role="status">
  <img src="${boot.static}/img/logo.svg" alt="" />
  <h1>${title}</h1>
  <p>${text}</p>
</div>`;

const SCREENS = {
  lobby: Lobby,
  countdown: Table,
  round: Table,
  paused: Table,
  result: Result,
  over: Winners,
};

function Tv() {
  const room = useStore((s) => s.room);
  const link = useStore((s) => s.link);
  const shut = link === "gone" ? "gone" : room?.outside;
  if (shut) return html`<${Message} title=${t(`shut.${shut}`)} text=${t(`shut.${shut}.why`)} />`;
  if (!room)
    return html`<${Message} title=${t("title")} text=${link === "offline" && t("offline")} />`;
  return html`<${SCREENS[room.phase]} key=${room.phase === "result" && room.deal} room=${room} />
    <${Reactions} room=${room} />`;
}

await speak();
// Not the browser's token, which may hold a seat; but a token, to get back into a locked room.
const token = tab.get("tv-token") ?? secret();
tab.set("tv-token", token);
connect(token);
stayAwake();
render(html`<${Tv} />`, /** @type {HTMLElement} */ (document.querySelector(".tv")));
