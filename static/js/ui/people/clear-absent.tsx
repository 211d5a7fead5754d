import { t } from "../../core/i18n.ts";
import { may } from "../../core/room.ts";
import { usePlayer } from "../use-player.ts";

/** One tap frees the seats of everyone who has gone. */
export function ClearAbsent({ room }: RoomProps) {
  const { ask } = usePlayer();
  if (!may(room, "clear_absent") || room.absent === 0) return null;
  return (
    <button class="button" onClick={() => ask("clear_absent")}>
      {t("people.clear", { count: room.absent })}
    </button>
  );
}
