import { useState } from "preact/hooks";
import { explain, t } from "../../core/i18n.js";
import { html } from "../html.js";
import { usePlayer } from "../use-player.js";

/**
 * Returns a field for the room's title, and a function that stores what it holds.
 * @param {import("../../types").Room} room
 */
export function useTitleField(room) {
  const { send } = usePlayer();
  // Until something is typed, the field follows the server's title.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [error, setError] = useState("");
  async function store() {
    const { error = "" } = typed === null ? {} : await send("configure", { title: typed });
    setError(error === "bad_request" ? "bad_title" : error);
    return !error;
  }
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setTyped(event.currentTarget.value);
  const field = html`<input class="field" dir="auto" autocomplete="off" enterkeyhint="done"
      value=${typed ?? room.settings.title} onInput=${type} onChange=${store}
      placeholder=${t("setting.title.example")} aria-label=${t("setting.title")} />
    <p class="problem" role="alert">${error && explain(error)}</p>`;
  return { field, store };
}

/** @param {RoomProps} props */
export const TitleField = ({ room }) => useTitleField(room).field;
