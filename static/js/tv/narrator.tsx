import { leaderboard } from "../core/party.ts";
import { isBuildingUp } from "../core/reveal.ts";
import { headline, margin } from "../ui/results/verdict.tsx";
import { winnersHeadline } from "../ui/results/winners.tsx";
import { twistInWords } from "../ui/twists/announce.tsx";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import type { Screen } from "./screen-name.ts";

/** Tells a screen reader what is on show. Like the picture, it says nothing of a signal. */
export function Narrator({
  room,

  screen,
}: RoomProps & { screen: Screen }) {
  const t = useWords();
  const { result } = room;
  const [leader] = leaderboard(
    room,
    useStore((s) => s.server.standings),
  );
  const held = useStore(isBuildingUp);
  const named = !held && screen === "result" && result;
  const lines = [
    named && `${headline(t, room, result)} ${margin(t, room, result)}`,
    screen === "standings" && leader && t("tv.leads", { name: leader.name, count: leader.points }),
    screen === "winners" && (held ? t("reveal.podium") : winnersHeadline(t, room)),
    room.phase === "countdown" && room.round_in_stage === 1 && twistInWords(t, room),
    screen === "halted" && room.paused && t("paused"),
  ];
  return (
    <div class="unseen" role="status">
      {lines.find(Boolean)}
    </div>
  );
}
