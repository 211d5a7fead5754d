// The race at a real table: the phones only deal, and people say who lost.

import { may } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { WayOn } from "../../ui/status/wait.tsx";
import { waitText } from "../../ui/status/waits.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { useWords } from "../../ui/use-words.ts";
import { holdsFour } from "../player/round.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import type { RaceParts } from "./index.ts";

export const TABLE_RACE: RaceParts = {
  Middle,
  HandButton: ShowFour,
  AfterResult,
  briefing,
};

/**
 * A four can be broken before it is shown, so the host need not wait for one to name the loser.
 */
function Middle({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  return (
    <>
      <p>{t("real.middle")}</p>
      {may(room, "name_loser") && (
        <button class="button" onClick={() => openSheet({ name: "loser" })}>
          {t("real.name")}
        </button>
      )}
    </>
  );
}

function ShowFour() {
  const t = useWords();
  const { moves } = usePlayer();
  const four = usePlayerStore(holdsFour);
  return (
    <button class="button" disabled={!four} onClick={moves.showFour}>
      {t("real.show")}
    </button>
  );
}

function AfterResult({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  if (!may(room, "next_deal")) return <small>{waitText(t, room)}</small>;
  return (
    <>
      {may(room, "name_loser") && (
        <button class="link" onClick={() => openSheet({ name: "loser" })}>
          {t("real.correct")}
        </button>
      )}
      <WayOn room={room} />
    </>
  );
}

function briefing(t: Translator, room: Room) {
  const { layOut } = variantOf(room);
  const goal = t(`goal.${room.variant}`);
  return layOut ? `${t(layOut, { count: room.deal_size - 1 })} ${goal}` : goal;
}
