import { inHeat } from "../../core/party.ts";
import { stakesOf } from "../../ui/results/callouts.ts";
import { raceOf } from "../../ui/table/races.ts";
import { useWords } from "../../ui/use-words.ts";
import { hasLearned } from "../lessons/lesson.ts";
import { SignalLesson } from "../lessons/pointer.tsx";
import { usePlayer } from "../player/use-player.tsx";
import "./round-intro.css";

/**
 * Announces during the countdown what is special about the coming round. A newcomer is also shown
 * the signal.
 */
export function RoundIntro({ room }: RoomProps) {
  const t = useWords();
  const { memory } = usePlayer();
  if (room.phase !== "countdown" || room.wait || room.waiting_for.length > 0) return null;
  const plays = room.me && !room.sitting_out;
  const opens = room.round_in_stage === 1;
  const lines = [
    opens &&
      plays &&
      inHeat(room) &&
      room.tables > 1 &&
      t("billing.table", { table: room.table_no }),
    ...stakesOf(t, room),
  ].filter(Boolean);
  const teaches = plays && raceOf(room).timed && !hasLearned(memory, room);
  return (
    <div class="round-intro">
      {lines.map((line) => (
        <b>{line}</b>
      ))}
      {teaches && <SignalLesson room={room} />}
    </div>
  );
}
