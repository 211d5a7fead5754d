import { t } from "../core/i18n.ts";
import { isBuildingUp } from "../core/reveal.ts";
import { headline, margin } from "../ui/results/verdict.tsx";
import { winnersHeadline } from "../ui/results/winners.tsx";
import { twistInWords } from "../ui/twists/announce.tsx";
import { useStore } from "../ui/use-player.ts";
import type { Row } from "./ranking.ts";
import type { Screen } from "./screen-name.ts";

/** Tells a screen reader what is on show. Like the picture, it says nothing of a signal. */
export function Narrator({
  room,
  ranking: [leader],
  screen,
}: RoomProps & { ranking: Row[]; screen: Screen }) {
  const { result } = room;
  const held = useStore(isBuildingUp);
  const named = !held && screen === "result" && result;
  const lines = [
    named && `${headline(room, result)} ${margin(room, result)}`,
    screen === "standings" && leader && t("tv.leads", { name: leader.name, count: leader.points }),
    screen === "winners" && (held ? t("reveal.podium") : winnersHeadline(room)),
    room.phase === "countdown" && room.round_in_stage === 1 && twistInWords(room),
    screen === "halted" && room.paused && t("paused"),
  ];
  return (
    <div class="unseen" role="status">
      {lines.find(Boolean)}
    </div>
  );
}
