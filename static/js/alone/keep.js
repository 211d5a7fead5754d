// The record lives in this browser, and is brought up to date as results come in.
import { recall, remember } from "../remembered.js";
import { subscribe } from "../state/store.js";
import { parseRecord, withGame, withReaction } from "./record.js";

export const storedRecord = () => parseRecord(recall("record"));

export function keepRecord() {
  subscribe(({ server: { room }, guesses: { grab } }, before) => {
    const was = before.server.room;
    // A page that opens on the end of a game may be looking at one that was counted long ago.
    if (!room?.you || !was || room.phase === was.phase) return;
    const stored = storedRecord();
    let record = withGame(stored, room);
    if (room.result && grab) record = withReaction(record, room.you, room.result, grab.ms);
    if (record !== stored) remember("record", JSON.stringify(record));
  });
}
