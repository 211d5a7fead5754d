import { ClearAbsent } from "../../ui/people/clear-absent.tsx";
import { useWords } from "../../ui/use-words.ts";

/** Counts those without a seat. */
export function Crowd({ room }: RoomProps) {
  const t = useWords();
  const { line, line_length, watchers } = room;
  const unnamed = line_length - line.length;
  const names = t.list(unnamed > 0 ? [...line, t("countdown.more", { count: unnamed })] : line);
  return (
    <>
      {room.locked && room.between_games && <small>{t("lobby.locked")}</small>}
      {room.is_host && room.between_games && room.warmed_up > 0 && (
        <small>{t("lesson.count", { count: room.warmed_up })}</small>
      )}
      {line_length > 0 && <small>{t("lobby.line", { names })}</small>}
      {watchers > 0 && <small>{t("people.watching", { count: watchers })}</small>}
      <ClearAbsent room={room} />
    </>
  );
}
