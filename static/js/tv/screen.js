// The shared screen. Its side invites people in, and its stage follows the game.
import { boot } from "../boot.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { LanguagePicker } from "../parts/language.js";
import { RisingReactions } from "../parts/reactions.js";
import { useStore } from "../state/store.js";
import { useRoster } from "../use-roster.js";
import { Halted, Heat } from "./heat.js";
import { Lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";
import { Result } from "./result.js";
import { sceneOf, takingPart } from "./scene.js";
import { Soundtrack } from "./sound/soundtrack.js";
import { Standings, useLastStandings } from "./standings.js";
import { Table } from "./table.js";
import { Winners } from "./winners.js";

/** @param {{title: string, text: string}} props */
const Message = ({ title, text }) => html`<div class="message" role="status">
  <img src="${boot.static}/img/logo.svg" alt="" />
  <h1>${title}</h1>
  <p>${text}</p>
</div>`;

const SCENES = {
  lobby: Lobby,
  table: Table,
  result: Result,
  heat: Heat,
  halted: Halted,
  standings: Standings,
  winners: Winners,
};

/** This is drawn inside an element with the class `tv`. */
export function SharedScreen() {
  const room = useStore((s) => s.server.room);
  const link = useStore((s) => s.server.link);
  useStore((s) => s.screen.language);
  const people = useRoster(true)?.people ?? [];
  const shut = link === "gone" ? "gone" : room?.outside;
  if (shut) return html`<${Message} title=${t(`shut.${shut}`)} text=${t(`shut.${shut}.why`)} />`;
  if (!room)
    return html`<${Message} title=${t("title")} text=${link === "offline" && t("offline")} />`;
  return html`<${Show} room=${room} people=${takingPart(room, people)} />`;
}

/** @param {import("./scene.js").SceneProps} props */
function Show({ room, people }) {
  const scene = sceneOf(room);
  const before = useLastStandings(room, people);
  const nameOf = (/** @type {string} */ id) =>
    [...room.players, ...people].find((p) => p.id === id)?.name;
  const eyesDown = scene === "table" && room.phase === "round";
  return html`<${SCENES[scene]} key=${scene === "result" && room.deal} ...${{ room, people, before }} />
    <div class="knobs">
      ${scene === "lobby" && html`<${LanguagePicker} />`}
      <${Soundtrack} room=${room} scene=${scene} />
    </div>
    <${Narrator} room=${room} people=${people} scene=${scene} />
    ${!eyesDown && html`<${RisingReactions} nameOf=${nameOf} />`}`;
}
