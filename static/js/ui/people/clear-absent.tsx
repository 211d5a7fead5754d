import { may } from "../../core/room.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";

/** One tap frees the seats of everyone who has gone. */
export function ClearAbsent({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
  if (!may(room, "clear_absent") || room.absent === 0) return null;
  return (
    <button class="button" onClick={() => ask("clear_absent")}>
      {t("people.clear", { count: room.absent })}
    </button>
  );
}
