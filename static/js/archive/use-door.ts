import { useEffect, useState } from "preact/hooks";
import { newToken } from "../core/storage.ts";
import type { Room } from "../types";
import { bareClient } from "./client.ts";

/**
 * The routes refuse a sleeping room as they do a locked one. So a reader who is shut out waits at
 * the door as a stranger, where they are told which it is, and when it opens.
 */
export function useDoor(shutOut: boolean, opened: () => void) {
  const [outside, setOutside] = useState<Room["outside"]>(null);
  useEffect(() => {
    if (!shutOut) return;
    const { connect, subscribe, close } = bareClient();
    const stop = subscribe(({ server: { room, link } }) => {
      if (room) setOutside(room.outside);
      if (link !== "gone" && (!room || room.outside)) return;
      leave();
      opened();
    });
    function leave() {
      stop();
      close();
    }
    connect(newToken());
    return leave;
  }, [shutOut]);
  return shutOut ? outside : null;
}
