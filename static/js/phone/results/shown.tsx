import { may, playerOf } from "../../core/room.ts";
import { Pig } from "../../ui/art/pig.ts";
import { LoserPicker } from "../../ui/results/loser-picker.tsx";
import { hadFour } from "../../ui/results/verdict.tsx";
import { waitText } from "../../ui/status/waits.ts";
import { useWords } from "../../ui/use-words.ts";
import { Main } from "../main-part.tsx";

/** A real table sees this between the showing of a four and the naming of the loser. */
export function Shown({ room }: RoomProps) {
  const t = useWords();
  if (!room.shown) return null;
  const { player, four } = room.shown;
  const naming = may(room, "name_loser");
  return (
    <Main class="columns ending">
      <div class="verdict" role="status">
        <span class="face">
          <Pig
            pig={playerOf(room, player)?.pig ?? 0}
            coat={playerOf(room, player)?.coat}
            face="happy"
          />
        </span>
        <h2>{hadFour(t, room, player, four)}</h2>
        <p class="margin">{naming ? t("real.who") : waitText(t, room)}</p>
      </div>
      {naming && <LoserPicker room={room} />}
    </Main>
  );
}
