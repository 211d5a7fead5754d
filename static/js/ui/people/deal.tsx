import { t } from "../../core/i18n.ts";
import { may } from "../../core/room.ts";
import type { Player } from "../../types";
import { usePlayer } from "../use-player.ts";

/** Starts a game. With too few people, the same tap brings bots. */
export function DealButton({
  room,
  label,
  level,
}: RoomProps & { label: string; level?: Player["level"] }) {
  const { ask } = usePlayer();
  const tooFew = room.players_needed > 0;
  const withBots = tooFew && room.people > 0 && may(room, "practise");
  const wanted = level ?? room.players.find((it) => it.level)?.level ?? undefined;
  const deal = () => (withBots ? ask("practise", { level: wanted }) : ask("start"));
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
