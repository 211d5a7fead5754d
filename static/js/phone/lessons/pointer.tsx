// A pointing hand shows the first hints to someone who cannot read them.

import { useState } from "preact/hooks";
import { PointingHand } from "../../ui/art/pictures.tsx";
import { Pig } from "../../ui/art/pig.ts";
import { variantOf } from "../../ui/table/variants.tsx";
import { useTestIds } from "../../ui/use-viewer.ts";
import type { PlayerState } from "../player/state.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { hasLearned } from "./lesson.ts";
import "./pointer.css";

const Hand = ({ testId }: { testId?: string | null }) => (
  <span class="pointer" data-testid={testId}>
    <PointingHand />
  </span>
);

/** Points at the control that it is in, while `when` holds and the player is new to this game. */
export function Pointer({ room, when }: RoomProps & { when: (state: PlayerState) => boolean }) {
  const { memory } = usePlayer();
  const testId = useTestIds();
  const [learned] = useState(() => hasLearned(memory, room));
  return usePlayerStore((s) => !learned && when(s)) ? <Hand testId={testId("pointer")} /> : null;
}

/**
 * Shows a pig that signals, and a hand that answers. In a round it would pass for a real signal,
 * so it belongs in the countdown.
 */
export function SignalLesson({ room }: RoomProps) {
  const { Prize, Token, signalFace } = variantOf(room);
  return (
    <div class="signal-lesson" aria-hidden="true">
      <span class="face">
        <Pig pig={0} face={signalFace} />
      </span>
      {Token && (
        <span class="token">
          <Token />
        </span>
      )}
      <i />
      <span class="target">
        <Prize players={5} signals={0} deal="" />
        <Hand testId={room.between_games ? null : "pointer"} />
      </span>
    </div>
  );
}
