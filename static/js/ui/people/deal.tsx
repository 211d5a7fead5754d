import { may } from "../../core/room.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { usualLevel } from "./bots.tsx";

/** Starts a game. With too few people, the same tap brings bots. */
export function DealButton({ room, label }: RoomProps & { label: string }) {
  const t = useWords();
  const { ask } = useViewer();
  const tooFew = room.players_needed > 0;
  const withBots = tooFew && room.people > 0 && may(room, "practise");
  const deal = () =>
    withBots ? ask("practise", { level: usualLevel(room), keep_bots: true }) : ask("start");
  return (
    <button
      class="button primary"
      data-testid="start"
      disabled={tooFew && !withBots}
      onClick={deal}
    >
      {withBots ? t("lobby.deal.bots") : label}
    </button>
  );
}
