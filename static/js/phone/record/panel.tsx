// What someone who plays alone sees of their record.

import { LEVELS, may } from "../../core/room.ts";
import type { Result } from "../../types";
import { useWords } from "../../ui/use-words.ts";
import { usePlayer } from "../player/use-player.tsx";
import { storedRecord } from "./keep.ts";
import { levelAfter, opponents } from "./record.ts";
import "./panel.css";

export function YourRecord({ room }: RoomProps) {
  const t = useWords();
  const { memory } = usePlayer();
  const { best, against } = storedRecord(memory);
  const played = LEVELS.some((level) => against[level].played > 0);
  if (!opponents(room) || !(best || played)) return null;
  return (
    <section class="record panel" data-testid="record">
      <h3>{t("alone.record")}</h3>
      <dl>
        {best && (
          <>
            <dt>{t("alone.best")}</dt>
            <dd>{t.seconds(best.ms)}</dd>
          </>
        )}
        {LEVELS.map((level) => {
          const { won, played } = against[level];
          return (
            <>
              <dt>{t(`alone.against.${level}`)}</dt>
              <dd>{played ? t("alone.won", { count: won, played }) : t("alone.unplayed")}</dd>
            </>
          );
        })}
      </dl>
    </section>
  );
}

export function NewBest({ room, result }: RoomProps & { result: Result }) {
  const t = useWords();
  const { memory } = usePlayer();
  const { best } = storedRecord(memory);
  if (best?.deal !== result.deal || !opponents(room)) return null;
  return <p class="personal">{t("alone.new_best", { time: t.seconds(best.ms) })}</p>;
}

/** After a win, one tap swaps the bots for better ones and deals. */
export function NextLevel({ room }: RoomProps) {
  const t = useWords();
  const { ask } = usePlayer();
  const beaten = room.winners.includes(room.you ?? "") && opponents(room);
  const level = beaten && levelAfter(beaten);
  if (!level || level === "easy" || !may(room, "practise")) return null;
  return (
    <button class="button primary next-level" onClick={() => ask("practise", { level })}>
      {t(`alone.next.${level}`)}
    </button>
  );
}
