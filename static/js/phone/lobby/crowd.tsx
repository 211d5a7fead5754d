import { list, t } from "../../core/i18n.ts";
import { ClearAbsent } from "../../ui/people/clear-absent.tsx";
import { usePlayer } from "../../ui/use-player.ts";

/** Counts those without a seat, and leads the host to the list of everyone. */
export function Crowd({ room }: RoomProps) {
  const { openSheet } = usePlayer();
  const { line, line_length, watchers } = room;
  const unnamed = line_length - line.length;
  const names = list(unnamed > 0 ? [...line, t("countdown.more", { count: unnamed })] : line);
  return (
    <>
      {room.locked && room.between_games && <small>{t("lobby.locked")}</small>}
      {room.is_host && room.between_games && room.warmed_up > 0 && (
        <small>{t("lesson.count", { count: room.warmed_up })}</small>
      )}
      {line_length > 0 && <small>{t("lobby.line", { names })}</small>}
      {watchers > 0 && <small>{t("people.watching", { count: watchers })}</small>}
      <ClearAbsent room={room} />
      {room.is_host && (
        <button class="button see-everyone" onClick={() => openSheet({ name: "people" })}>
          {t("people.open")}
        </button>
      )}
    </>
  );
}
