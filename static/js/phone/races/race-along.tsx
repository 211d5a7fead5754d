// What a watcher who races along is told.

import type { Result } from "../../types";
import { useWords } from "../../ui/use-words.ts";
import { usePlayerStore } from "../player/use-player.tsx";
import "./race-along.css";

/**
 * Returns the place that a time would have had among the real times on show. Whoever signalled
 * first cannot be beaten, and a tie goes to the one who was playing.
 */
export function placeAmong(
  { first, reactions }: Result,
  ms: number,
): { place: number; of: number; lost: boolean } {
  const all = Object.entries(reactions).map(([id, time]) => (id === first ? 0 : time));
  const ahead = all.filter((time) => time !== null && time <= ms).length;
  return { place: ahead + 1, of: all.length + 1, lost: ahead === all.length };
}

/** This changes with the watcher's own taps, and never with a signal. */
export function RaceAlongHint({ room }: RoomProps) {
  const t = useWords();
  const text = usePlayerStore(({ guesses: { along } }) => {
    if (along.ms !== null) return t("along.time", { time: t.seconds(along.ms) });
    return along.frozenUntil ? t("hint.frozen") : t(`along.${room.variant}`);
  });
  return (
    <p class="along-hint" role="status">
      {text}
    </p>
  );
}

export function RaceAlongResult({ result }: { result: Result }) {
  const t = useWords();
  const ms = usePlayerStore((s) => s.guesses.along.ms);
  if (ms === null) return null;
  const { place, of, lost } = placeAmong(result, ms);
  const time = t.seconds(ms);
  const text = lost ? t("along.lost", { time }) : t("along.placed", { time, place, people: of });
  return (
    <p class="personal" data-testid="along">
      {text}
    </p>
  );
}
