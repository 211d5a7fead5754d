// The sheets that a phone and an organiser both have.

import { useLayoutEffect } from "preact/hooks";
import { may, mayEnd } from "../../core/room.ts";
import type { Room } from "../../types";
import { DeleteRoom } from "../keeping.tsx";
import { People } from "../people/list.tsx";
import { PrivateLink } from "../people/private-link.tsx";
import { LoserPicker } from "../results/loser-picker.tsx";
import { useStore, useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import type { OpenSheet } from "../viewer.ts";
import { Sheet } from "./sheet.tsx";

/** Returns the sheet that is open, and closes one that no longer applies. */
export function useOpenSheet(room: Room) {
  const { closeSheet } = useViewer();
  const open = useStore((s) => s.sheet);
  const stale = !!open && !stillApplies(open, room);
  useLayoutEffect(() => {
    if (stale) closeSheet();
  }, [stale]);
  return stale ? null : open;
}

/** A host can lose the role with a sheet open, a guest can leave, and a game can end by itself. */
function stillApplies(sheet: OpenSheet, room: Room): boolean {
  const { name } = sheet;
  if (name === "player") return room.players.some(({ id }) => id === sheet.id);
  if (name === "loser") return may(room, "name_loser");
  if (name === "end") return mayEnd(room);
  if (name === "delete") return may(room, "delete_room");
  if (name === "link") return may(room, "make_link");
  // It hides the code, so anyone who has joined was sent by somebody who needs no such step.
  if (name === "setup") return may(room, "configure") && room.people === 0;
  return name === "people" || name === "removed" ? room.is_host : true;
}

export function HostSheet({ room, name }: RoomProps & { name?: OpenSheet["name"] }) {
  const t = useWords();
  switch (name) {
    case "loser":
      return (
        <Sheet key={name} title={t("real.who")}>
          <LoserPicker room={room} />
        </Sheet>
      );
    case "people":
      return (
        <Sheet key={name} title={t("people")} look="tall">
          <People room={room} />
        </Sheet>
      );
    case "end":
      return (
        <Sheet key={name} title={t("end_game.sure")}>
          <EndGame room={room} />
        </Sheet>
      );
    case "link":
      return (
        <Sheet key={name} title={t("link")}>
          <PrivateLink room={room} />
        </Sheet>
      );
    case "delete":
      return (
        <Sheet key={name} title={t("delete_room")}>
          <DeleteRoom />
        </Sheet>
      );
    default:
      return null;
  }
}

function EndGame({ room }: RoomProps) {
  const t = useWords();
  const { ask, closeSheet } = useViewer();
  const abandons = may(room, "end_game");
  return (
    <>
      {may(room, "finish") && (
        <>
          <p>{t("finish.why")}</p>
          <button class="button primary" onClick={() => ask("finish")}>
            {t("finish")}
          </button>
        </>
      )}
      {abandons && <small>{t("end_game.why")}</small>}
      <div class="row">
        {abandons && (
          <button class="button danger" onClick={() => ask("end_game")}>
            {t("end_game.yes")}
          </button>
        )}
        <button class="button" onClick={closeSheet}>
          {t("cancel")}
        </button>
      </div>
    </>
  );
}
