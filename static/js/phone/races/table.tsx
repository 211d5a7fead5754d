// The race at a real table: the phones only deal, and people say who lost.

import { t } from "../../core/i18n.ts";
import { may } from "../../core/room.ts";
import { holdsFour } from "../../core/round.ts";
import type { Room } from "../../types";
import { WayOn } from "../../ui/status/wait.tsx";
import { waitText } from "../../ui/status/waits.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { usePlayer, useStore } from "../../ui/use-player.ts";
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
  const { moves } = usePlayer();
  const four = useStore(holdsFour);
  return (
    <button class="button" disabled={!four} onClick={moves.showFour}>
      {t("real.show")}
    </button>
  );
}

function AfterResult({ room }: RoomProps) {
  const { openSheet } = usePlayer();
  if (!may(room, "next_deal")) return <small>{waitText(room)}</small>;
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

function briefing(room: Room) {
  const { layOut } = variantOf(room);
  const goal = t(`goal.${room.variant}`);
  return layOut ? `${t(layOut, { count: room.deal_size - 1 })} ${goal}` : goal;
}
