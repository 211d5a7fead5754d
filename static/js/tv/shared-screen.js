// The shared screen. Its side invites people in, and its stage follows the game.
import { boot } from "../core/boot.js";
import { t } from "../core/i18n.js";
import { leaderboard } from "../core/party.js";
import { LanguagePicker } from "../ui/controls/language.js";
import { html } from "../ui/html.js";
import { RisingReactions } from "../ui/reactions.js";
import { TwistCard, useAnnouncing } from "../ui/twists/announce.js";
import { useStore } from "../ui/use-player.js";
import { useRoster } from "../ui/use-roster.js";
import { Counted, Halted, Heat } from "./heat.js";
import { Lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";
import { rankingOf } from "./ranking.js";
import { Result } from "./result.js";
import { screenName } from "./screen-name.js";
import { Side } from "./side.js";
import { Soundtrack } from "./sound/soundtrack.js";
import { Standings, useLastStandings } from "./standings.js";
import { Table } from "./table.js";
import { Winners } from "./winners.js";
import "./shared-screen.css";

/** @param {{title: string, text: string}} props */
const Message = ({ title, text }) => html`<div class="message" role="status">
  <img src="${boot.static}/img/logo.svg" alt="" />
  <h1>${title}</h1>
  <p>${text}</p>
</div>`;

/** @param {RoomProps} props */
const NewTwist = ({ room }) => html`<${Side} room=${room} />
  <section class="stage" data-testid=${room.tables > 1 ? "heat" : null}><${TwistCard} room=${room} /></section>`;

const SCREENS = {
  lobby: Lobby,
  table: Table,
  result: Result,
  heat: Heat,
  halted: Halted,
  standings: Standings,
  counted: Counted,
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
  return html`<${Show} room=${room} people=${people} />`;
}

/** @param {import("./screen-name.js").TvProps} props */
function Show({ room, people }) {
  const screen = screenName(room);
  const standings = useStore((s) => s.server.standings);
  const ranking = rankingOf(leaderboard(room, standings), people);
  const before = useLastStandings(room, ranking);
  const nameOf = (/** @type {string} */ id) =>
    [...room.players, ...people].find((p) => p.id === id)?.name;
  const eyesDown = screen === "table" && room.phase === "round";
  const Screen = useAnnouncing(room) && screen !== "halted" ? NewTwist : SCREENS[screen];
  return html`<${Screen} key=${screen === "result" && room.deal} ...${{ room, people, ranking, before }} />
    <div class="knobs">
      ${screen === "lobby" && html`<${LanguagePicker} />`}
      <${Soundtrack} room=${room} screen=${screen} />
    </div>
    <${Narrator} room=${room} ranking=${ranking} screen=${screen} />
    ${!eyesDown && html`<${RisingReactions} nameOf=${nameOf} />`}`;
}
