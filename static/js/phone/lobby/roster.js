import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../../ui/html.js";
import { Portrait } from "../../ui/people/portrait.js";
import { Emblem, teamOf } from "../../ui/teams/emblem.js";
import { usePlayer } from "../../ui/use-player.js";
import "./roster.css";

/**
 * Shows everyone's pig. You can open your own options, and the host can open anyone's.
 * @param {RoomProps & {children?: unknown}} props
 */
export function Roster({ room, children }) {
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
    const open = () => openSheet({ name: "player", id });
    return html`<li key=${id} class=${away ? "away" : ""} data-player=${id} data-signalled="false"
      data-testid=${room.between_games ? "seat" : null}>
      <${opens ? "button" : "div"} class="tile" onClick=${opens ? open : null}>
        <${Portrait} player=${player} />
        ${team && html`<${Emblem} team=${team.team} /><span class="unseen">${team.name}</span>`}
        <small>${notes.filter(Boolean).join(" · ")}</small>
        ${wins > 0 && html`<b class="wins" role="img" aria-label=${t("seat.wins", { count: wins })}>★${wins}</b>`}
      <//>
    </li>`;
  });
  const more = html`<li class="tile more"><b class="face" dir="ltr" aria-hidden="true">+${count}</b>${t("lobby.more", { count })}</li>`;
  return html`<ul class="roster">${tiles}${count > 0 && more}${children}</ul>`;
}
