import type { ComponentChildren } from "preact";
import { boot } from "../core/boot.ts";
import { inHeat, isParty } from "../core/party.ts";
import { NoPhones, phonesCanJoin } from "../ui/people/no-phones.tsx";
import { waitText } from "../ui/status/waits.ts";
import { hallsWhereabouts } from "../ui/status/whereabouts.ts";
import { TeamRace } from "../ui/teams/race.tsx";
import { TwistCard } from "../ui/twists/announce.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import { Leaderboard } from "./leaderboard.tsx";
import "./side.css";

const sizeOf = ({ length }: string) => (length > 30 ? "long longest" : length > 8 ? "long" : "");

/**
 * Shows where the game has got to, above `children` or else the way in. In a party it makes room
 * for the teams or the leaders, unless those are `onStage`.
 */
export function Side({
  room,
  onStage,
  children,
}: RoomProps & { onStage?: "teams" | "leaders"; children?: ComponentChildren }) {
  const t = useWords();
  const offline = useStore((s) => s.server.link === "offline");
  const trouble = offline ? t("offline") : room.saving && t("saving");
  // The podium and a real table's result stay up until somebody acts, and have no line to say so.
  const wait = (room.phase === "over" || room.wait === "next_deal") && waitText(t, room);
  const shows = (what: "teams" | "leaders") => inHeat(room) && onStage !== what;
  const leaders = shows("leaders") ? room.leaders.filter((p) => p.points > 0) : [];
  const racingTeams = shows("teams") && room.teams.length > 0;
  const kind = children ? "racing" : racingTeams || leaders.length > 0 ? "scoring" : "";
  // A full table's times need the height, so the game's name makes way for them.
  const crowded = kind === "racing" && room.dealt.length > 6;
  const { title } = room.settings;
  const board = () => (
    <div class="leaders panel">
      <h2>{t(racingTeams ? "teams" : "standings.leaders")}</h2>
      {racingTeams ? <TeamRace teams={room.teams} /> : <Leaderboard rows={leaders} />}
    </div>
  );
  return (
    <div class={`side ${kind} ${crowded ? "crowded" : ""}`}>
      <header>
        <h1 class={crowded ? "unseen" : sizeOf(title)}>
          <bdi>{title || t(`variant.${room.variant}`)}</bdi>
        </h1>
        <p role="status" class={trouble ? "trouble" : wait ? "waiting clamped" : ""}>
          {trouble || wait || (!room.between_games && hallsWhereabouts(t, room))}
        </p>
        {kind !== "racing" && <TwistCard room={room} small />}
      </header>
      {kind === "scoring" && board()}
      {children || <WayIn room={room} />}
    </div>
  );
}

function WayIn({ room }: RoomProps) {
  const t = useWords();
  if (room.locked) return <p class="shut panel">{t("lobby.locked")}</p>;
  const waiting = room.players.filter((p) => p.status === "waiting");
  const late = room.phase === "lobby" || isParty(room) ? [] : waiting;
  const address = boot.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const invitation = room.full
    ? "shut.full"
    : room.between_games
      ? "tv.scan"
      : inHeat(room)
        ? "tv.scan.now"
        : "tv.scan.late";
  return (
    <div class="way-in">
      {phonesCanJoin() && <img src={`${boot.base}/r/${boot.code}/qr.svg`} alt={t("invite.qr")} />}
      <div>
        {phonesCanJoin() ? <p>{t(invitation)}</p> : <NoPhones brief={room.phase !== "lobby"} />}
        <p class="room-code" translate={false}>
          {room.code}
        </p>
        {phonesCanJoin() && (
          <p class="address" translate={false}>
            {address}
          </p>
        )}
        {room.phase === "over" && (
          <small class="kept">
            {t("all_results")}:{" "}
            <bdi translate={false}>
              {address}/r/{room.code}/results
            </bdi>
          </small>
        )}
        {boot.reach === "lan" && room.phase === "lobby" && <small>{t("reach.lan")}</small>}
        {late.length > 0 && (
          <small>{t("tv.late", { names: t.shortList(late.map((p) => p.name)) })}</small>
        )}
        {room.line.length > 0 && (
          <small>{t("lobby.line", { names: t.shortList(room.line, room.line_length) })}</small>
        )}
      </div>
    </div>
  );
}
