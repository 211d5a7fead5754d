import { inHeat } from "../core/party.ts";
import { IconButton } from "../ui/controls/controls.tsx";
import { Notice } from "../ui/status/notice.tsx";
import { useOffersPause } from "../ui/status/pause.ts";
import { useWords } from "../ui/use-words.ts";
import { usePlayer } from "./player/use-player.tsx";
import { ScoreStrip } from "./results/score.tsx";
import { Title } from "./title.tsx";
import "./bar.css";

/** The top of every screen in a room. */
export function Bar({ room, screen }: RoomProps & { screen: string }) {
  // Until the loser is named, the points would give them away.
  const scores = inHeat(room) && room.me && (screen === "result" || screen === "table");
  return (
    <header class={`top ${scores ? "scores" : ""}`}>
      <Title room={room} />
      <Notice />
      <PauseAndMenu room={room} />
      {scores && room.me && <ScoreStrip room={room} me={room.me} />}
    </header>
  );
}

export function PauseAndMenu({ room }: RoomProps) {
  const t = useWords();
  const { ask, openSheet } = usePlayer();
  const pauses = useOffersPause(room);
  return (
    <>
      {pauses && <IconButton label={t("pause")} path="M9 6v12M15 6v12" act={() => ask("pause")} />}
      <IconButton
        label={t("menu")}
        path="M5 7h14M5 12h14M5 17h14"
        act={() => openSheet({ name: "menu" })}
      />
    </>
  );
}
