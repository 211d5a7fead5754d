import type { ComponentChildren } from "preact";
import { may } from "../../core/room.ts";
import { Portrait } from "../../ui/people/portrait.tsx";
import { Emblem, teamOf } from "../../ui/teams/emblem.tsx";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer } from "../player/use-player.tsx";
import "./roster.css";

/** Shows everyone's pig. You can open your own options, and the host can open anyone's. */
export function Roster({ room, children }: RoomProps & { children?: ComponentChildren }) {
  const t = useWords();
  const { openSheet } = usePlayer();
  // A phone is told of only one table's worth of a party, so the order means nothing there.
  const count = room.people - room.players.filter((p) => !p.filler).length;
  const youFirst = [...room.players].sort(
    (a, b) => Number(b.id === room.you) - Number(a.id === room.you),
  );
  const tiles = (count > 0 ? youFirst : room.players).map((player) => {
    const { id, away, level, helped, wins } = player;
    const team = teamOf(room, player);
    const notes = [
      id === room.you && t("you"),
      id === room.host && t("seat.host"),
      level && t(`bot.${level}`),
      away && t("seat.away"),
      room.between_games && player.warmed_up && `✓ ${t("lesson.mark")}`,
      helped && t("seat.helped"),
    ];
    const managed =
      !player.filler && (room.is_host || (player.can_put_out && may(room, "put_out")));
    const opens = id === room.you || managed;
    const Tag = opens ? "button" : "div";
    const open = () => openSheet({ name: "player", id });
    return (
      <li
        key={id}
        class={away ? "away" : ""}
        data-player={id}
        data-signalled="false"
        data-testid={room.between_games ? "seat" : null}
      >
        <Tag class="tile" onClick={opens ? open : undefined}>
          <Portrait player={player} />
          {team && (
            <>
              <Emblem team={team.team} />
              <span class="unseen">{team.name}</span>
            </>
          )}
          <small>{notes.filter(Boolean).join(" · ")}</small>
          {wins > 0 && (
            <b class="wins" role="img" aria-label={t("seat.wins", { count: wins })}>
              ★{wins}
            </b>
          )}
        </Tag>
      </li>
    );
  });
  const more = (
    <li class="tile more">
      <b class="face" dir="ltr" aria-hidden="true">
        +{count}
      </b>
      {t("lobby.more", { count })}
    </li>
  );
  return (
    <ul class="roster">
      {tiles}
      {count > 0 && more}
      {children}
    </ul>
  );
}
