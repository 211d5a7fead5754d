import { LEVELS } from "../../core/room.ts";
import type { Room } from "../../types";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./bots.css";

/** A bot that is added without a word is as good as the last one. */
export const usualLevel = ({ players }: Room) =>
  players.flatMap(({ level }) => level ?? []).pop() ?? "normal";

export function AddBots({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
  return (
    <fieldset class="choice">
      <legend>{t("lobby.add_bot")}</legend>
      <div class="bots">
        {LEVELS.map((level) => (
          <button onClick={() => ask("add_bot", { level })}>{t(`level.${level}`)}</button>
        ))}
        {room.bots_to_fill > 0 && (
          <button onClick={() => ask("fill_bots", { level: usualLevel(room) })}>
            {t("lobby.fill")}
          </button>
        )}
      </div>
      <small role="status">{t("people.seated", { count: room.people })}</small>
    </fieldset>
  );
}
