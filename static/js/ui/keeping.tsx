// How long a room is kept, and how its owner deletes it sooner.

import { boot } from "../core/boot.ts";
import type { Memory } from "../core/memory.ts";
import { may } from "../core/room.ts";
import type { Translator } from "../core/translator.ts";
import { useViewer } from "./use-viewer.ts";
import { useWords } from "./use-words.ts";
import "./keeping.css";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A page that is in the room counts from today. */
export function keptUntil(
  t: Translator,
  time: string | number = Date.now() + boot.keep_rooms_days * DAY_MS,
) {
  const date = t.date(time, {
    year: "numeric",
    month: "long",
    day: "numeric",
  });
  return t("kept_until", { date });
}

export function leaveDeletedRoom(memory: Memory) {
  memory.forgetRoom(boot.code);
  memory.setLinks([]);
  location.replace(`${boot.base}/#deleted`);
}

/** The foot of a menu. */
export function Keeping({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = useViewer();
  // A room in which nobody has sat down has no owner yet, and is not kept for so long.
  if (!room.you && !room.is_owner) return null;
  return (
    <div class="keeping">
      <small>{keptUntil(t)}</small>
      {may(room, "delete_room") && (
        <button class="link" onClick={() => openSheet({ name: "delete" })}>
          {t("delete_room")}
        </button>
      )}
    </div>
  );
}

export function DeleteRoom() {
  const t = useWords();
  const { ask, closeSheet, memory } = useViewer();
  const act = async () => (await ask("delete_room")) && leaveDeletedRoom(memory);
  return (
    <>
      <p>{t("delete_room.sure")}</p>
      <div class="row">
        <button class="button danger" onClick={act}>
          {t("delete_room.yes")}
        </button>
        <button class="button" onClick={closeSheet}>
          {t("cancel")}
        </button>
      </div>
    </>
  );
}
