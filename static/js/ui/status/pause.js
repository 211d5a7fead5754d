import { isBuildingUp } from "../../core/reveal.js";
import { may } from "../../core/room.js";
import { useStore } from "../use-player.js";

/**
 * Says whether to offer Pause. The server would also take one when there is nothing to stop.
 * @param {import("../../types").Room} room
 */
export function useOffersPause(room) {
  // A game's last result cannot be paused, so during a build-up the button would name the loser.
  const buildingUp = useStore(isBuildingUp);
  const resting = room.phase === "result" && (room.result?.final || room.wait === "next_deal");
  return may(room, "pause") && !resting && !buildingUp;
}
