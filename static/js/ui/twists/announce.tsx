// A twist is shown before its heat, and then stays in a corner.

import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { useSecondsLeft } from "../use-seconds-left.ts";
import { useWords } from "../use-words.ts";
import { twistOf } from "./index.ts";
import "./announce.css";

// The last seconds of the countdown are for finding your seat at the new table.
const LAST_SECONDS = 2;

export function useAnnouncing(room: Room) {
  const left = useSecondsLeft() ?? 0;
  const opens = room.phase === "countdown" && room.round_in_stage === 1;
  return opens && !!twistOf(room) && room.waiting_for.length === 0 && left > LAST_SECONDS;
}

export function twistInWords(t: Translator, room: Room) {
  const twist = twistOf(room);
  return twist ? `${t(`twist.${twist.name}`)}. ${twist.sentence(t, twist.drawn)}` : "";
}

export function TwistCard({
  room,
  pictures,
  small,
}: RoomProps & { pictures?: boolean; small?: boolean }) {
  const t = useWords();
  const twist = twistOf(room);
  if (!twist) return null;
  return (
    <div
      class={`twist ${small ? "in-brief" : "announced"}`}
      role="img"
      aria-label={twistInWords(t, room)}
    >
      <div class="twist-picture">
        <twist.Picture drawn={twist.drawn} pictures={pictures} inRound={small} />
      </div>
      {!small && (
        <>
          <h2>{t(`twist.${twist.name}`)}</h2>
          <p>{twist.sentence(t, twist.drawn)}</p>
        </>
      )}
    </div>
  );
}
