import { may } from "../core/room.ts";
import { useWords } from "../ui/use-words.ts";
import { usePlayer } from "./player/use-player.tsx";
import "./spectator.css";

const note = (text: string) => <p class="status-note">{text}</p>;

/**
 * Says why this phone has no cards, and what it can do about that. A player in the game sees nothing.
 */
export function Spectator({ room }: RoomProps) {
  const t = useWords();
  const { ask, setScreen } = usePlayer();
  const { place, replaces_bot, sitting_out } = room;
  if (place) return note(t(replaces_bot ? "spectator.line.bot" : "spectator.line", { place }));
  if (!room.you) {
    const showJoinForm = () => setScreen({ watching: false });
    return (
      <button class="button" onClick={showJoinForm}>
        {t("spectator.join")}
      </button>
    );
  }
  if (room.between_games || room.result?.final) return null;
  if (may(room, "skip")) {
    return (
      <>
        {note(t("spectator.bots"))}
        <div class="row">
          <button class="button" onClick={() => ask("skip")}>
            {t("spectator.skip")}
          </button>
          <button class="button" onClick={() => ask("start")}>
            {t("spectator.restart")}
          </button>
        </div>
      </>
    );
  }
  if (room.is_ghost) return room.phase !== "round" && note(t("ghost.soon"));
  return sitting_out && note(t(`sitting_out.${sitting_out}`));
}
