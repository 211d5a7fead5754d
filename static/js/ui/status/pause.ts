import { isBuildingUp } from "../../core/reveal.ts";
import { may } from "../../core/room.ts";
import type { Room } from "../../types";
import { useStore } from "../use-viewer.ts";

/** Says whether to offer Pause. The server would also take one when there is nothing to stop. */
export function useOffersPause(room: Room) {
  // A game's last result cannot be paused, so during a build-up the button would name the loser.
  const buildingUp = useStore(isBuildingUp);
  const resting = room.phase === "result" && (room.result?.final || room.wait === "next_deal");
  return may(room, "pause") && !resting && !buildingUp;
}
