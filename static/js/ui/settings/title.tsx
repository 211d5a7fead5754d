import { useState } from "preact/hooks";
import type { Room } from "../../types";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";

/** Returns a field for the room's title, and a function that stores what it holds. */
export function useTitleField(room: Room) {
  const t = useWords();
  const { send } = useViewer();
  // Until something is typed, the field follows the server's title.
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState("");
  async function store() {
    const { error = "" } = typed === null ? {} : await send("configure", { title: typed });
    setError(error === "bad_request" ? "bad_title" : error);
    return !error;
  }
  const type = (event: { currentTarget: HTMLInputElement }) => setTyped(event.currentTarget.value);
  const field = (
    <>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        value={typed ?? room.settings.title}
        onInput={type}
        onChange={store}
        placeholder={t("setting.title")}
        aria-label={t("setting.title")}
      />
      <p class="problem" role="alert">
        {error && t.explain(error)}
      </p>
    </>
  );
  return { field, store };
}

export const TitleField = ({ room }: RoomProps) => useTitleField(room).field;
