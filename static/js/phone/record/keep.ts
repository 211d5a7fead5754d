// The record lives in this browser, and is brought up to date as results come in.
import type { Memory } from "../../core/memory.ts";
import type { LocalPlayer } from "../player/player.ts";
import { parseRecord, withGame, withReaction } from "./record.ts";

export const storedRecord = (memory: Memory) => parseRecord(memory.recall("record"));

export function keepRecord({ subscribe, memory }: LocalPlayer) {
  subscribe(({ server: { room } }, before) => {
    const was = before.server.room;
    // A page that opens on the end of a game may be looking at one that was counted long ago.
    if (!room?.you || !was || room.phase === was.phase) return;
    const stored = storedRecord(memory);
    let record = withGame(stored, room);
    if (room.result) record = withReaction(record, room.you, room.result);
    if (record !== stored) memory.remember("record", JSON.stringify(record));
  });
}
