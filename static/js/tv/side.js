import { boot } from "../core/boot.js";
import { shortList, t } from "../core/i18n.js";
import { inHeat, isParty } from "../core/party.js";
import { html } from "../ui/html.js";
import { NoPhones, phonesCanJoin } from "../ui/people/no-phones.js";
import { waitText } from "../ui/status/waits.js";
import { whereabouts } from "../ui/status/whereabouts.js";
import { TeamRace } from "../ui/teams/race.js";
import { TwistCard } from "../ui/twists/announce.js";
import { useStore } from "../ui/use-player.js";
import { Leaderboard } from "./leaderboard.js";
import "./side.css";

/** @param {string} title */
const sizeOf = ({ length }) => (length > 30 ? "long longest" : length > 8 ? "long" : "");

/**
 * Shows where the game has got to, above `children` or else the way in. In a party it makes room
 * for the teams or the leaders, unless those are `onStage`.
 * @param {RoomProps & {onStage?: "teams" | "leaders", children?: unknown}} props
 */
export function Side({ room, onStage, children }) {
  const offline = useStore((s) => s.server.link === "offline");
  const trouble = offline ? t("offline") : room.saving && t("saving");
  // The podium and a real table's result stay up until somebody acts, and have no line to say so.
  const wait = (room.phase === "over" || room.wait === "next_deal") && waitText(room);
  const scoring = inHeat(room) && onStage !== "leaders";
  const leaders = scoring ? room.leaders.filter((p) => p.points > 0) : [];
  const racingTeams = scoring && !onStage && room.teams.length > 0;
  const kind = children ? "racing" : racingTeams || leaders.length > 0 ? "scoring" : "";
  // A full table's times need the height, so the game's name makes way for them.
  const crowded = kind === "racing" && room.dealt.length > 6;
  const { title } = room.settings;
  const board = () => html`<div class="leaders panel">
    <h2>${t(racingTeams ? "teams" : "standings.points")}</h2>
    ${racingTeams ? html`<${TeamRace} teams=${room.teams} />` : html`<${Leaderboard} rows=${leaders} />`}
  </div>`;
  return html`<div class="side ${kind} ${crowded ? "crowded" : ""}">
    <header>
      <h1 class=${crowded ? "unseen" : sizeOf(title)}>
        <bdi>${title || t(`variant.${room.variant}`)}</bdi>
      </h1>
      <p role="status" class=${trouble ? "trouble" : wait ? "waiting" : ""}>${trouble || wait || progress(room)}</p>
      ${kind !== "racing" && html`<${TwistCard} room=${room} small />`}
    </header>
    ${kind === "scoring" && board()}
    ${children || html`<${WayIn} room=${room} />`}
  </div>`;
}

/** @param {import("../types").Room} room */
function progress(room) {
  if (room.between_games) return "";
  // Each of several tables is at a round of its own.
  if (room.tables > 1) return t("where.heat", { heat: room.heat, heats: room.settings.heats });
  return whereabouts(room);
}

/** @param {RoomProps} props */
function WayIn({ room }) {
  if (room.locked) return html`<p class="shut panel">${t("lobby.locked")}</p>`;
  const waiting = room.players.filter((p) => p.status === "waiting");
  const late = room.phase === "lobby" || isParty(room) ? [] : waiting;
  const address = boot.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const invitation = room.between_games ? "tv.scan" : inHeat(room) ? "tv.scan.now" : "tv.scan.late";
  return html`<div class="way-in">
    ${phonesCanJoin() && html`<img src="${boot.base}/r/${boot.code}/qr.svg" alt=${t("invite.qr")} />`}
    <div>
      ${phonesCanJoin() ? html`<p>${t(invitation)}</p>` : html`<${NoPhones} brief=${room.phase !== "lobby"} />`}
      <p class="room-code" translate=${false}>${room.code}</p>
      ${phonesCanJoin() && html`<p class="address" translate=${false}>${address}</p>`}
      ${room.phase === "over" && html`<small class="kept">${t("all_results")}: <bdi translate=${false}>${address}/r/${room.code}/results</bdi></small>`}
      ${boot.reach === "lan" && room.phase === "lobby" && html`<small>${t("reach.lan")}</small>`}
      ${late.length > 0 && html`<small>${t("tv.late", { names: shortList(late.map((p) => p.name)) })}</small>`}
      ${room.line.length > 0 && html`<small>${t("lobby.line", { names: shortList(room.line, room.line_length) })}</small>`}
    </div>
  </div>`;
}
