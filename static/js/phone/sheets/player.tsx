// The sheet that opens from a player's pig.

import { may } from "../../core/room.ts";
import type { Player } from "../../types";
import { SeatedOptions } from "../../ui/people/options.tsx";
import { useWords } from "../../ui/use-words.ts";
import { PigPicker } from "../door/pig-picker.tsx";
import { usePlayer } from "../player/use-player.tsx";

type Props = RoomProps & { player: Player };

export function PlayerOptions({ room, player }: Props) {
  const { ask, openSheet, closeSheet, memory } = usePlayer();
  const { id, bot, pig } = player;
  const pickPig = async (pig: number) => {
    if (await ask("pick_pig", { pig })) memory.remember("pig", pig);
  };
  // A person could come back from another browser, so the host is offered the lock.
  const onRemoved = () => (bot ? closeSheet() : openSheet({ name: "removed", id }));
  const reorders = may(room, "reorder") && room.seat_order_matters;
  return (
    <>
      {id === room.you && may(room, "pick_pig") && (
        <PigPicker room={room} value={pig} choose={pickPig} />
      )}
      <SeatedOptions room={room} person={player} onRemoved={onRemoved}>
        {reorders && <Reorder room={room} player={player} />}
      </SeatedOptions>
    </>
  );
}

function Reorder({ room, player }: Props) {
  const t = useWords();
  const { ask } = usePlayer();
  const ids = room.players.map((p) => p.id);
  const place = ids.indexOf(player.id);
  const move = (by: number) => {
    const players = ids.filter((id) => id !== player.id);
    players.splice((place + by + ids.length) % ids.length, 0, player.id);
    ask("reorder", { players });
  };
  return (
    <>
      <small role="status">{t("player.seat", { place: place + 1, count: ids.length })}</small>
      <div class="row">
        <button class="button" onClick={() => move(-1)}>
          {t("player.earlier")}
        </button>
        <button class="button" onClick={() => move(1)}>
          {t("player.later")}
        </button>
      </div>
    </>
  );
}
