import type { Room } from "../../types";
import { DraftField, Problem } from "../controls/draft-field.tsx";
import { useDraft } from "../controls/use-draft.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";

/** Returns a field for the room's name, and a function that stores what it holds. */
export function useTitleField(room: Room) {
  const t = useWords();
  const { send } = useViewer();
  const draft = useDraft(room.settings.title, async (title) => {
    const { error } = await send("configure", { title });
    return error === "bad_request" ? "bad_title" : error;
  });
  const field = (
    <>
      <DraftField label={t("setting.title")} {...draft} />
      <Problem error={draft.error} />
    </>
  );
  return { field, store: draft.store };
}

export const TitleField = ({ room }: RoomProps) => useTitleField(room).field;
