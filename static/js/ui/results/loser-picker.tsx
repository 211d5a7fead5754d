import { playersOf } from "../../core/room.ts";
import { Portrait } from "../people/portrait.tsx";
import { useViewer } from "../use-viewer.ts";

/** At a real table, someone has to say who was last. */
export function LoserPicker({ room }: RoomProps) {
  const { ask, closeSheet } = useViewer();
  const { deal = "", players = [] } = room.nameable ?? {};
  const name = (player: string) => ask("name_loser", { deal, player }).then(closeSheet);
  return (
    <ul class="roster">
      {playersOf(room, players).map(
        (player) =>
          (player.id !== room.you || room.may_name_self) && (
            <li>
              <button class="tile" onClick={() => name(player.id)}>
                <Portrait player={player} />
              </button>
            </li>
          ),
      )}
    </ul>
  );
}
