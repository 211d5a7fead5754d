// On a phone that came in by a private link, the page is a remote for a screen that is elsewhere.

import { isBuildingUp } from "../core/reveal.ts";
import type { Room } from "../types";
import { ResultsLink } from "../ui/controls/links.tsx";
import { winnersHeadline } from "../ui/results/winners.tsx";
import { News } from "../ui/status/news.tsx";
import { Notice } from "../ui/status/notice.tsx";
import { waitText } from "../ui/status/waits.ts";
import { hallsWhereabouts } from "../ui/status/whereabouts.ts";
import { useStore } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";
import "./remote.css";

const PHONE = "(max-width: 600px), (max-height: 450px)";

export const isRemote = (room: Room) => room.organiser && room.linked && matchMedia(PHONE).matches;

export function Remote({ room }: RoomProps) {
  const t = useWords();
  const { code, phase, people, settings } = room;
  const playing = room.tables > 1 && !room.between_games ? room.tables_playing : 0;
  const over = useStore(isBuildingUp) ? t("reveal.podium") : winnersHeadline(t, room);
  const progress = phase === "over" ? over : hallsWhereabouts(t, room);
  return (
    <main class="remote">
      <Notice />
      <h1>
        <bdi>{settings.title || t("join.title", { code })}</bdi>
      </h1>
      <h2>{progress}</h2>
      <p>{t("people.seated", { count: people })}</p>
      {playing > 0 && <p>{t("standings.playing", { count: playing })}</p>}
      <p role="status">{waitText(t, room)}</p>
      <News room={room} toTheHall />
      <ResultsLink look="button" />
    </main>
  );
}
